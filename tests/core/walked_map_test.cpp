#include <fixstep/keep/detail/walked_map.hpp>

#include <map>

#include "support/catch.hpp"
#include "support/random.hpp"

TEST_CASE("a walked map agrees with std::map while keys come and go between walks") {
    fixstep::detail::WalkedMap<int, int> walked;
    std::map<int, int> plain;
    Random random(1);
    for (int change = 0; change < 500; ++change) {
        const auto changed = static_cast<int>(random.below(20));
        if (plain.emplace(changed, change).second) {
            walked.add(changed, change);
        } else {
            REQUIRE(walked.take_out(changed) == plain.extract(changed).mapped());
        }

        std::map<int, int> found;
        for (int key = 0; key < 20; ++key) {
            const int* const value = walked.walk_to(key);
            REQUIRE(value == walked.find(key));
            if (value != nullptr) {
                found[key] = *value;
            }
        }
        REQUIRE(found == plain);
    }
}
