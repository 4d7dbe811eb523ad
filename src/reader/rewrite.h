// Other things that a text could mean, each as a plainer text of the same length.
#ifndef FIFTEEN_REWRITE_H
#define FIFTEEN_REWRITE_H

#include <stddef.h>

// Removes HTML and LaTeX, a comment sign that starts every line, hyphens between cells, and a full
// stop after the last bracket.
void rewrite_decoration(char *text, size_t length);
// Makes a lone # or Scheme's #f a blank, where it would start a comment.
void rewrite_hash_as_blank(char *text, size_t length);

#endif
