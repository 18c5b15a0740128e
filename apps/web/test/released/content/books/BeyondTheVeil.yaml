version: 1
title: Last Punt
