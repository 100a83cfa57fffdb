# Used when a project has no mkdocs.yml of its own.
site_name: Cards
# Links then also work in a site that is opened from the disk.
use_directory_urls: false
not_in_nav: /*/**
theme:
  name: material
  font: false
  icon:
    logo: material/cards
  features: [navigation.tabs]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/weather-sunny, name: Switch to light mode}
extra_css: [assets/cardwright.css]
markdown_extensions: [admonition, attr_list, md_in_html, tables]
