# From this folder: conda env create -f environment.yml && conda activate fraudlesson
name: fraudlesson
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - ipython>=9.4
  - ipywidgets>=8.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.8.4
  - nbgrader>=0.9.5,<0.10
  - numpy>=2.0
  - pandas>=2.2.2
  - scikit-learn>=1.5
  - sqlalchemy>=2.0
  - pip
  # The project itself, with the few small libraries that pyproject.toml adds to these.
  - pip:
      - .
