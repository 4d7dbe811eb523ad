# GNU make only stores this, and BSD make stops at it.
define FOR_BSD_MAKE =
.error fifteen needs GNU make: run gmake
endef

VERSION = 1.3.0

PREFIX ?= /usr/local
# Not every shell expands the tilde in PREFIX=~/.local.
override PREFIX := $(patsubst ~,$(HOME),$(patsubst ~/%,$(HOME)/%,$(PREFIX)))
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
BASHCOMPDIR ?= $(DATADIR)/bash-completion/completions
# Debian's zsh looks in /usr/share/zsh/vendor-completions when PREFIX is /usr.
ZSHCOMPDIR ?= $(DATADIR)/zsh/site-functions
FISHCOMPDIR ?= $(DATADIR)/fish/vendor_completions.d
# Only the command line may set it. `make clean` removes it, and conda has a BUILD of its own.
BUILD = build

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

SYSTEM := $(shell uname -s)
# Without pkg-config: macOS has the wide functions in plain ncurses.
CURSES_FALLBACK := $(if $(filter Darwin,$(SYSTEM)),-lncurses,-lncursesw)
# Elsewhere iconv is part of the C library. OpenBSD has it as a package, under /usr/local.
ICONV_CFLAGS := $(if $(filter OpenBSD,$(SYSTEM)),-I/usr/local/include)
ICONV_LIBS := $(if $(ICONV_CFLAGS),-L/usr/local/lib) $(if $(filter Darwin OpenBSD,$(SYSTEM)),-liconv)
CURSES_CFLAGS := $(filter -I%,$(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null))
CURSES_LIBS := $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo $(CURSES_FALLBACK))

# What the code needs is kept apart from CPPFLAGS and CFLAGS, which are the user's to replace.
# _XOPEN_SOURCE would hide SIGWINCH on FreeBSD. Apple's ncurses 5.7 needs _XOPEN_SOURCE_EXTENDED.
OWN_CPPFLAGS = -Iinclude -Isrc $(CURSES_CFLAGS) $(ICONV_CFLAGS) -D_GNU_SOURCE -D_XOPEN_SOURCE_EXTENDED -D_DARWIN_C_SOURCE \
	-D_FILE_OFFSET_BITS=64 -DNCURSES_WIDECHAR=1 -DFIFTEEN_VERSION='"$(VERSION)"'
OWN_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla
COMPILE = $(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(OWN_CFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)

sources = $(wildcard $(1:%=src/%/*.c) $(1:%=src/%/*/*.c))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
LIBRARY_SOURCES = $(call sources,base board reader solver records game learn classroom store host)
PROGRAM_SOURCES = src/main.c $(call sources,plain tui cli)
LIBRARY = $(call objects,$(LIBRARY_SOURCES))
PROGRAM = $(BUILD)/fifteen

all: $(PROGRAM)

$(PROGRAM): $(call objects,$(PROGRAM_SOURCES)) $(LIBRARY)
	$(LINK) -o $@ $^ $(CURSES_LIBS) $(ICONV_LIBS) $(LDLIBS)

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

run: $(PROGRAM)
	@$(PROGRAM)

INSTALLED_PROGRAM = $(DESTDIR)$(BINDIR)/fifteen
INSTALLED_MANUAL = $(DESTDIR)$(MANDIR)/man6/fifteen.6
INSTALLED_BASH = $(DESTDIR)$(BASHCOMPDIR)/fifteen
INSTALLED_ZSH = $(DESTDIR)$(ZSHCOMPDIR)/_fifteen
INSTALLED_FISH = $(DESTDIR)$(FISHCOMPDIR)/fifteen.fish
# install -d would change the mode of a folder that exists.
place = (umask 022 && mkdir -p "$$(dirname "$(3)")") && install -m $(1) $(2) "$(3)"

install: $(PROGRAM)
	$(call place,755,$(PROGRAM),$(INSTALLED_PROGRAM))
	$(call place,644,docs/fifteen.6,$(INSTALLED_MANUAL))
	$(call place,644,docs/completions/fifteen.bash,$(INSTALLED_BASH))
	$(call place,644,docs/completions/fifteen.zsh,$(INSTALLED_ZSH))
	$(call place,644,docs/completions/fifteen.fish,$(INSTALLED_FISH))

uninstall:
	rm -f "$(INSTALLED_PROGRAM)" "$(INSTALLED_MANUAL)" "$(INSTALLED_BASH)" "$(INSTALLED_ZSH)" \
		"$(INSTALLED_FISH)"

# Of the last commit.
dist:
	@mkdir -p $(BUILD)
	git archive --prefix=fifteen-$(VERSION)/ -o $(BUILD)/fifteen-$(VERSION).tar.gz HEAD

include tests/checks.mk

clean:
	rm -rf "$(BUILD)"

.PHONY: all run install uninstall dist clean
.DELETE_ON_ERROR:

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
