/* The compute partitions of an AMD card. partition.c also defines vendor_name_part. */
#pragma once

#include "util/mem.h"

/* The path of a card's file in sysfs, which does not list its partitions' function numbers. */
const char *partition_card_file(Arena *arena, const char *pci, const char *name);
