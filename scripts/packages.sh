# shellcheck shell=bash
# The Debian packages that each job needs, and the one way of installing them. Sourced by the other scripts.
# shellcheck disable=SC2034 # The lists are read by those scripts.

# Debian 12's unversioned Boost is 1.74, which is too old and conflicts with 1.81.
boost=(libboost-dev libboost-url-dev)
if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then boost=(libboost1.81-dev libboost-url1.81-dev); fi

build_packages=(
  g++ cmake ninja-build ccache pkgconf "${boost[@]}" libssl-dev libsodium-dev libsqlite3-dev libsqlitecpp-dev
  libxxhash-dev libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libfmt-dev libeigen3-dev libcsv-dev
  prometheus-cpp-dev libmimalloc-dev libicu-dev libkainjow-mustache-dev liblemon-dev libical-dev libglm-dev dpkg-dev file
  libbrotli-dev libturbojpeg0-dev libfast-float-dev
)
# The QML modules are loaded when a program runs, so cmake/install.cmake names them again for the .deb.
window_packages=(
  libpulse-dev libspeechd-dev libopus-dev
  qt6-base-dev qt6-declarative-dev qt6-quick3d-dev qt6-shadertools-dev qt6-qpa-plugins
  qml6-module-qtqml qml6-module-qtqml-{models,workerscript} qml6-module-qtquick qml6-module-quick3d
  qml6-module-qtquick-{controls,layouts,templates,window} libopenxr-dev libgl-dev libglx-dev libx11-dev
  libgl1-mesa-dri fonts-dejavu-core fonts-inter fonts-material-design-icons-iconfont ffmpeg
  libsdl2-dev libqt6svg6
)
test_packages=(
  pulseaudio pulseaudio-utils speech-dispatcher speech-dispatcher-espeak-ng
  libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev clang-19 clang-format-19 clang-tidy-19 shellcheck
  libclang-19-dev llvm-19-dev
  git curl sqlite3 openssl python3 python3-nacl python3-websockets xvfb xauth ffmpeg openxr-layer-corevalidation
  chromium
)
cross_packages=(g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64)
long_web_packages=(firefox-esr)
all_packages=(libclang-rt-19-dev "${long_web_packages[@]}")
unpacking_packages=(dpkg-dev debian-archive-keyring)

install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not a Debian system, so nothing is installed. The build needs the likes of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "That needs root, and there is no sudo here." >&2; return 1; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# shellcheck disable=SC2016 # apt expands $(REPO_URI).
debian_mirror() {
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian'
  # Labels are unknown until the lists have been downloaded, and container images delete those.
  apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Component: main' \
    "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"
}

# Unpacks Debian 13's source of a package into ./source. apt checks the archive's signature and every digest below it.
unpack_debian_source() {
  local mirror
  mirror=$(debian_mirror | sed -n 1p)
  [[ -n $mirror ]] || { echo "apt knows no Debian mirror: run apt-get update." >&2; return 1; }
  mkdir -p apt/lists/partial apt/empty
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >apt/sources.list
  local private=(
    -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o "Dir::Etc::SourceParts=$PWD/apt/empty"
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o Acquire::Languages=none
  )
  apt-get "${private[@]}" --error-on=any update
  apt-get "${private[@]}" --download-only source "$1"
  dpkg-source --extract "$1"_*.dsc source
}
