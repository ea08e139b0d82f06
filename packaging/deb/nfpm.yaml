# packaging/dist sets the variables.
name: parlor
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: games
priority: optional
maintainer: The Parlor authors
license: MIT
description: |-
  game room for a family, a class or a club
  Parlor serves Four in a Row, Go Fish, Triad, Memory and other games to any
  browser: against the computer, on one screen, or with friends by link.
depends: [init-system-helpers, passwd]
contents:
  - { src: "${FILES}/parlor", dst: /usr/bin/parlor, expand: true, file_info: { mode: 0755 } }
  - { src: packaging/deb/parlor.service, dst: /lib/systemd/system/parlor.service, file_info: { mode: 0644 } }
  - { src: packaging/deb/default, dst: /etc/default/parlor, type: config, file_info: { mode: 0600 } } # may hold passwords
  - { src: "${FILES}/completions/parlor.bash", dst: /usr/share/bash-completion/completions/parlor, expand: true }
  - { src: "${FILES}/completions/parlor.zsh", dst: /usr/share/zsh/vendor-completions/_parlor, expand: true }
  - { src: "${FILES}/completions/parlor.fish", dst: /usr/share/fish/vendor_completions.d/parlor.fish, expand: true }
  - { src: "${FILES}/LICENSE", dst: /usr/share/doc/parlor/copyright, expand: true }
  - { src: "${FILES}/NOTICES", dst: /usr/share/doc/parlor/NOTICES, expand: true }
  - { src: "${FILES}/docs", dst: /usr/share/doc/parlor/docs, expand: true }
  - { src: "${FILES}/packaging", dst: /usr/share/doc/parlor/packaging, expand: true }
scripts:
  postinstall: packaging/deb/postinst
  preremove: packaging/deb/prerm
  postremove: packaging/deb/postrm
