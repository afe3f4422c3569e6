/* cmocka, with the headers that it needs first. */
#ifndef HIPSWEEP_TEST_UNIT_H
#define HIPSWEEP_TEST_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#endif
