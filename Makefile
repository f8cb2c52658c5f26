# Short names for the CMake presets. Each target first installs the system packages that it lacks.

INPUT ?= examples/hands.txt
PRESET ?= test

.PHONY: all run test install package clean

# The build reports on standard error, so that `make -s run > answers` holds only the answers.
all:
	@scripts/install-packages build
	@test -f build/build.ninja || cmake --preset release >&2
	@cmake --build --preset release >&2

run: all
	@build/twentyfour judge "$(INPUT)"

# PRESET=asan, tsan, clang or libc++ runs the same tests on another build. STRICT=ON makes warnings errors.
test:
	@scripts/install-packages build test package $(filter clang libc++,$(PRESET))
	cmake --preset $(PRESET) $(if $(STRICT),-DCMAKE_COMPILE_WARNING_AS_ERROR=$(STRICT))
	cmake --build --preset $(PRESET)
	ctest --preset $(PRESET)
	$(if $(filter test,$(PRESET)),$(MAKE) test-python)

# A virtual environment with the Python tools, which imports the package from build/python.
VENV := build/venv
$(VENV)/ready: python/requirements-dev.txt
	@scripts/install-packages python
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	echo "$(CURDIR)/build/python" > "$$(echo $(VENV)/lib/python*/site-packages)/twentyfour.pth"
	touch $@

.PHONY: python test-python lint-python
python: $(VENV)/ready
	@scripts/install-packages build
	cmake --preset release -DTWENTYFOUR_BUILD_PYTHON=ON -DPython_EXECUTABLE="$(CURDIR)/$(VENV)/bin/python"
	cmake --build build --target _core

test-python: python
	$(VENV)/bin/pytest --quiet tests/python

# `pip install .` into an empty environment. It tests the packaging, so it compiles unoptimised.
# The first install finds no CLI11, and the second builds only what that one left out.
PIP_INSTALL := build/pip-venv/bin/pip install --quiet --disable-pip-version-check . \
  --config-settings build-dir=build/pip-cmake --config-settings cmake.build-type=Debug \
  --config-settings cmake.define.CMAKE_CXX_FLAGS_DEBUG=-O0
WITHOUT_CLI11 := --config-settings cmake.define.CMAKE_DISABLE_FIND_PACKAGE_CLI11
.PHONY: test-pip
test-pip:
	@scripts/install-packages build python
	python3 -m venv --clear build/pip-venv
	$(PIP_INSTALL) $(WITHOUT_CLI11)=ON
	build/pip-venv/bin/python -I tests/install/installed_package.py --lacking CLI11
	$(PIP_INSTALL) $(WITHOUT_CLI11)=OFF --force-reinstall
	build/pip-venv/bin/python -I tests/install/installed_package.py

# The TRL and Ray examples. They download several gigabytes, so `make test` leaves them out.
.PHONY: test-training
test-training: python
	python3 -m venv build/training-venv
	build/training-venv/bin/pip install --quiet --disable-pip-version-check pytest \
	  --requirement examples/requirements-training.txt
	PYTHONPATH="$(CURDIR)/build/python" build/training-venv/bin/python -m pytest --quiet tests/training

lint-python: $(VENV)/ready
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy

.PHONY: lint lint-cpp lint-tools
lint: lint-python lint-cpp

lint-tools: $(VENV)/ready
	@scripts/install-packages build test bench clang lint windows

lint-cpp: lint-tools
	scripts/check_includes.py
	scripts/lint-cpp $(VENV)/bin/python

# The library's benchmarks, then whole runs of the program. See docs/performance.md for COMPARE.
.PHONY: bench
bench: all
	@scripts/install-packages bench python
	cmake --preset release -DTWENTYFOUR_BUILD_BENCH=ON
	cmake --build build --target twentyfour_bench
	build/bench/twentyfour_bench
	bench/compare.py $(COMPARE)

# Runs every fuzzer for FUZZ_SECONDS, or one of them: make fuzz FUZZER=answer
FUZZ_SECONDS ?= 30
.PHONY: fuzz
fuzz:
	@scripts/install-packages build clang
	cmake --preset fuzz -DTWENTYFOUR_FUZZ_SECONDS=$(FUZZ_SECONDS)
	cmake --build build/fuzz --target $(if $(FUZZER),run_$(FUZZER)_fuzz,fuzz)

PREFIX ?= /usr/local
install: all
	cmake --install build --prefix "$(PREFIX)"

# A .deb, a tarball and the page as one file, in dist/.
package: all
	@scripts/web build
	@scripts/install-packages package
	cpack --config build/CPackConfig.cmake -B build/package
	mkdir -p dist && cp build/package/*.deb build/package/*.tar.gz build/web/twentyfour.html dist/

# twentyfour.exe in a zip, and one wheel for every Python. Both go to dist/.
.PHONY: windows wheel test-ports
windows:
	scripts/port zip windows

wheel:
	scripts/wheel

# The command-line tests on the Windows and Arm64 builds, under Wine and QEMU.
test-ports: all
	scripts/port test windows
	scripts/port test arm64

# The page, served at http://127.0.0.1:2424. Its tests compare it with the native program.
.PHONY: web test-web
web:
	@scripts/web serve

test-web: all
	@scripts/web test

clean:
	rm -rf build dist
