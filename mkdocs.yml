site_name: Cardwright
site_description: "SCP: The Board Game and The Backrooms TCG, card by card."
copyright: Game content is shared under CC BY-SA 3.0.
docs_dir: build/wiki
site_dir: build/site
strict: true
# Links then work when the site is opened from disk, too.
use_directory_urls: false

# Each page draws the whole navigation, so only the top-level pages are in it.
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
      primary: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

extra_css: [assets/cardwright.css, assets/colors.css]
markdown_extensions: [admonition, attr_list, md_in_html, tables, pymdownx.superfences]
