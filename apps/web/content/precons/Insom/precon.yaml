version: 1
title: Insom
cards: []
