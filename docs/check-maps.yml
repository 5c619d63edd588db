# Checks a project's maps on every push. Save it as .github/workflows/check-maps.yml, and change the two marked lines.
name: Check maps
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: OWNER/doom-bug-lab # Change this to the copy of Doom Bug Lab that you use.
          path: .buglab
      - run: sudo apt-get update && sudo apt-get install -y zlib1g-dev freedoom
      - run: make -C .buglab -j4 build/buglab
      # Change maps/*.wad to the files that hold your maps.
      # `buglab check maps/*.wad --write-ignore accepted.txt` makes the ignore file.
      - run: .buglab/build/buglab check maps/*.wad --ignore accepted.txt --format github
