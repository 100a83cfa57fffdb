# Used when a project has no mkdocs.yml of its own.
site_name: Cards
# Links then also work in a site that is opened from the disk.
use_directory_urls: false
not_in_nav: /*/**
theme:
  name: material
  font: false
  features: [navigation.tabs]
extra_css: [assets/cardwright.css]
markdown_extensions: [admonition, attr_list, md_in_html, tables]
