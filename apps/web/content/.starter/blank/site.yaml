version: 1

title: My Hobby Site
description: Recipes, decks and a tabletop world.
# icon: home/icon.png
# Where the site is published, such as https://example.github.io. With it, pages get canonical links and a sitemap.
address:

# theme:
#   background: '#f4efe6'

# Files and folders that are never published.
# private:
#   - lore/Next Session

home:
  heading: Hello welcome to my new website
  # introduction: A line about the site.
  # With no tiles, Home has one for each entry of the sidebar.
  # tiles:
  #   - title: Recipes
  #     text: What we cook.
  #     to: /Recipes
  #     picture: home/kitchen.jpg

# A group shows once it has something in it.
sidebar:
  title: Things to Do
  entries:
    - label: Recipes
      icon: pot
      hobby: recipes
      to: /Recipes
    - label: Magic Decks
      icon: cards
      hobby: magic
      include: decks
    - label: Custom Precons
      icon: quill
      hobby: magic
      include: precons
    - label: Lore
      icon: book
      hobby: tabletop
      include: lore
    - label: Books
      icon: die
      hobby: tabletop
      include: books
