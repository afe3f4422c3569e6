/* NAME.winners.yaml: the winning config of each case. */
#ifndef HIPSWEEP_STORE_WINNERS_FILE_H
#define HIPSWEEP_STORE_WINNERS_FILE_H

#include "ranking/winners.h"

Status winners_write(const char *path, const Winners *winners, Error *error);

#endif
