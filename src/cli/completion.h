// What could come next on a command line. The shells' scripts ask with `fifteen --complete`.
#ifndef FIFTEEN_COMPLETION_H
#define FIFTEEN_COMPLETION_H

// Prints each word that the last of these could become, on a line of its own. The line ":files"
// asks the shell to offer file names too. The words are rearranged.
void completion_print(int count, char **words);

#endif
