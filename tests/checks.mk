# Tests, lint, fuzzing and benchmarks. The Makefile includes this.

CMOCKA_CFLAGS = $(shell $(PKG_CONFIG) --cflags cmocka 2>/dev/null)
CMOCKA_LIBS = $(shell $(PKG_CONFIG) --libs cmocka 2>/dev/null || echo -lcmocka)

programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)))
# The tests are in folders named after the layers. Those that run the real program include a harness.
TEST_SOURCES = $(wildcard tests/*/test_*.c)
PROGRAM_TESTS := $(call programs,$(shell grep -lE 'support/(shell|tmux|pty)\.h' $(TEST_SOURCES)))
UNIT_TESTS = $(filter-out $(PROGRAM_TESTS),$(call programs,$(TEST_SOURCES)))
TOOLS = $(call programs,tests/tools/*.c tests/bench/*.c)
SUPPORT = $(call objects,$(wildcard tests/support/*.c))
export FIFTEEN_BUILD = $(BUILD)

# None of these links ncurses, which keeps the rules free of it.
$(UNIT_TESTS) $(PROGRAM_TESTS) $(TOOLS): %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) -o $@ $^ $(CMOCKA_LIBS) $(ICONV_LIBS) $(LDLIBS)
$(BUILD)/tests/tui/test_key: $(BUILD)/src/tui/term/key.o
$(BUILD)/tests/tui/test_keymap: $(BUILD)/src/tui/keymap.o
$(BUILD)/tests/%.o: OWN_CPPFLAGS += $(CMOCKA_CFLAGS)

check: test
test: test-unit test-program
test-unit: $(UNIT_TESTS:=.run)
test-program: $(PROGRAM_TESTS:=.run)
$(PROGRAM_TESTS:=.run): $(PROGRAM)
%.run: %
	$(EMULATOR) $<

SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
SANITIZED = BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)'
test-sanitize:
	$(MAKE) $(SANITIZED) test

# The solver's threads, then the game's.
test-threads:
	$(MAKE) BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' threaded-tests
threaded-tests: $(BUILD)/tests/solver/test_solver $(BUILD)/tests/tui/test_play_screen_aids.run $(BUILD)/tests/tui/test_records_screen.run
	$< 'threads_*'

MONKEY_EVENTS ?= 100000
monkey:
	MONKEY_EVENTS=$(MONKEY_EVENTS) $(MAKE) $(SANITIZED) $(BUILD)/sanitize/tests/tui/test_monkey.run

releases: $(PROGRAM)
	tests/tools/releases.sh $(BUILD)

portability:
	tests/tools/portability.sh $(BUILD)
objects: $(call objects,$(PROGRAM_SOURCES)) $(LIBRARY)

coverage:
	$(MAKE) BUILD=$(BUILD)/coverage CFLAGS='-O1 -g --coverage -fprofile-update=atomic' test
	tests/tools/coverage.sh $(BUILD)/coverage

C_FILES = $(LIBRARY_SOURCES) $(PROGRAM_SOURCES) $(wildcard tests/*/*.c)
HEADERS = $(wildcard include/*/*/*.h src/*/*.h src/*/*/*.h tests/*/*.h)
SCRIPTS = .ci/run .ci/setup $(wildcard tests/*/*.sh docs/completions/*.bash)
STRICT = $(OWN_CPPFLAGS) $(CMOCKA_CFLAGS) $(OWN_CFLAGS) -Wconversion -Wold-style-definition -Wundef -Werror

lint: objects $(C_FILES:%=tidy/%)
	clang-format --dry-run --Werror $(C_FILES) $(HEADERS)
	gcc $(STRICT) -fsyntax-only $(C_FILES)
	clang $(STRICT) -fsyntax-only $(C_FILES)
	shellcheck $(SCRIPTS)
	mandoc -Tlint docs/fifteen.6
	tests/tools/layers.sh $(BUILD)
tidy/%: %
	clang-tidy --quiet $< -- $(OWN_CPPFLAGS) $(CMOCKA_CFLAGS) -std=c11

FUZZ_SECONDS ?= 60
FUZZ_BYTES = 1024
%/layout.fuzz: FUZZ_BYTES = 256
FUZZ_SAMPLES = $(wildcard tests/data/version-*)
%/layout.fuzz: FUZZ_SAMPLES = tests/data/layouts tests/data/inputs tests/data/classes
FUZZERS = $(call programs,tests/fuzz/*.c)
$(FUZZERS): $(BUILD)/%: %.c $(LIBRARY_SOURCES) $(HEADERS)
	@mkdir -p $@.corpus
	clang $(OWN_CPPFLAGS) $(OWN_CFLAGS) $(SANITIZE) -O2 -fsanitize=fuzzer -fno-sanitize-coverage=trace-cmp -o $@ $< $(LIBRARY_SOURCES)
fuzz: $(FUZZERS:=.fuzz)
%.fuzz: %
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=$(FUZZ_BYTES) -entropic_scale_per_exec_time=1 \
		-timeout=10 -verbosity=0 -print_final_stats=1 -artifact_prefix=$<- $<.corpus $(FUZZ_SAMPLES)

# BOARDS may name a file of layouts to solve in place of the seeded ones.
bench: $(PROGRAM) $(BUILD)/tests/bench/game $(BUILD)/tests/bench/marking $(BUILD)/tests/bench/solver
	$(BUILD)/tests/bench/game
	$(BUILD)/tests/bench/marking
	$(BUILD)/tests/bench/solver $(BOARDS)

# Prints new weights for src/solver/short/weights.h, a column at a time.
tune: $(BUILD)/tests/tools/tune
	$< 5x5 2000 4000
	$< 7x7 2500 3200
	$< 10x10 500 2000

picture: $(PROGRAM) $(BUILD)/tests/tools/svg
	tests/tools/picture.sh $(BUILD) > docs/fifteen.svg

.PHONY: check releases portability test test-unit test-program test-sanitize test-threads threaded-tests monkey coverage lint \
	objects fuzz bench tune picture
