/* The fuzzer's sequences of calls, from a seeded stream. Under the sanitizers it finds more. */
#include "fuzz/targets.h"
#include "support/check.h"

TEST(any_sequence_of_calls_stays_within_its_limits) {
    uint64_t random = 11;
    for (int round = 0; round < 400; round++) {
        uint8_t bytes[300];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)next_random(&random);
        fuzz_calls(bytes, sizeof bytes);
    }
}

/* What the fuzzer has found. */
TEST(a_pool_with_no_sources_has_tables_to_read) {
    static const uint8_t bytes[] = {112, 111, 115, 116, 101, 114, 105, 10, 0, 110, 111, 105, 0};
    fuzz_calls(bytes, sizeof bytes);
}

RUN_TESTS(CASE(a_pool_with_no_sources_has_tables_to_read),
          CASE(any_sequence_of_calls_stays_within_its_limits))
