# A tag such as v0.2.0 publishes the package, with provenance, and the demo.
#
# To set up, once:
# 1. Publish the first version by hand, with `npm login` and `npm publish`. Only a package that exists can be given a
#    trusted publisher. That version's tag then deploys the demo alone.
# 2. In the package's settings on npmjs.com, add this repository and `release.yml` as its trusted publisher, allowed to
#    publish, with no environment. npm attaches provenance only if the repository is public.
# 3. In the repository's Settings > Pages, choose GitHub Actions as the source.
# 4. In Settings > Environments > github-pages, add a deployment rule for the tags `v*`. Without it only the default
#    branch may deploy.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: The tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  package:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
      # Trusted publishing needs npm 11.5.1 or later, which the latest Node 24 brings.
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          check-latest: true
          registry-url: https://registry.npmjs.org
      - name: Name the repository, which provenance requires
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - name: Publish, unless this version is there already
        run: npm view "convex-kernelized-sorting@${GITHUB_REF_NAME#v}" version || npm publish

  demo:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm --prefix demo run build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: demo/dist
      - id: deploy
        uses: actions/deploy-pages@v4
