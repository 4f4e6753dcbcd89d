# Publishes the editor for a browser on GitHub Pages. It passes actionlint, but is untried on GitHub.
# First set Settings > Pages > Source to "GitHub Actions", then start it from the Actions tab.
name: Pages

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust for WebAssembly
        run: |
          rustup toolchain install 1.96.0 --profile minimal --target wasm32-unknown-unknown
          rustup default 1.96.0
      - name: Install Binaryen
        run: |
          curl --fail --location --silent --show-error \
            https://github.com/WebAssembly/binaryen/releases/download/version_121/binaryen-version_121-x86_64-linux.tar.gz |
            tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-version_121/bin" >> "$GITHUB_PATH"
      - run: node assets/web/build.mjs
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
