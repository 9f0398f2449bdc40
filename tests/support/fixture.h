/* What runs before and after each test. */
#ifndef TESTS_SUPPORT_FIXTURE_H
#define TESTS_SUPPORT_FIXTURE_H

int test_fixture_open(void **state);
int test_fixture_close(void **state);

#endif
