# Publishes the phone app. First set Settings > Pages > Source to "GitHub Actions".
# In a fork, also enable workflows in the Actions tab, and start this one there.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install .
      - run: stool web --export site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
      - name: Show the address
        env:
          ADDRESS: ${{ steps.deploy.outputs.page_url }}
        run: echo "Open $ADDRESS on your phone, and add it to the home screen." >> "$GITHUB_STEP_SUMMARY"
