name: Installers

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx install-electron --no

      - name: Let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: |
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
      - name: Electron smoke test
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} npm test -- test/hosts/electron-smoke.test.js
        env:
          CALQUE_EXPECT_ELECTRON: '1'

      # A .deb must name a home page.
      - run: npm run dist -- -c.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - name: Launch the packaged app
        run: |
          case $RUNNER_OS in
            Linux) sudo apt-get install -y ./dist/*.deb && app=/opt/Calque/calque && display=xvfb-run ;;
            macOS) app=$(echo dist/mac*/Calque.app/Contents/MacOS/Calque) ;;
            Windows) app=dist/win-unpacked/Calque.exe ;;
          esac
          CALQUE_APP=$app $display npm test -- test/hosts/electron-smoke.test.js -t packaged
      - uses: actions/upload-artifact@v4
        with:
          name: calque-${{ matrix.os }}
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*.exe
