version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    depguard:
      rules:
        transport:
          files: ["!**/web/**", "!**/bench/**"]
          deny:
            - {pkg: net/http, desc: only web knows HTTP}
            - {pkg: github.com/gorilla/websocket, desc: only web knows the socket}
            - {pkg: kernelscope/web, desc: packages import one way}
    misspell:
      ignore-rules:
        - adelie
formatters:
  enable:
    - gofmt
