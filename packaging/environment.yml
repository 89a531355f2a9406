# The Python inside the downloads: one source for all systems, with a licence on record for each file.
channels: [conda-forge]
dependencies:
  - python=3.12
  - tk=8.6
  - sel(linux): tk=8.6.*=xft* # The usual build has jagged fonts.
