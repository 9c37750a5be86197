// What keep sees inside a game's values.

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

#include "history/joints.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

struct Enemy {
    void keep(Keep& keep) { keep(hp, next); }

    int hp = 3;
    std::shared_ptr<Enemy> next;
};

/// Whether `enemy`, which `state` leads to, goes back.
template <class State>
bool goes_back(State& state, Enemy& enemy) {
    Crate crate;
    History history(crate.physics, 10s, state);
    const Checkpoint flag(crate.physics, state);
    crate.physics.run_substeps(1, [&](Substep) { enemy.hp = 0; });
    history.go_to(0);
    const bool did = enemy.hp == 3;
    enemy.hp = 0;
    flag.restore(crate.physics);
    return did && enemy.hp == 3;
}

struct Tagged {
    Body body{};
};

Tagged& tagged_in(Tagged& element) {
    return element;
}
Tagged& tagged_in(std::pair<const int, Tagged>& element) {
    return element.second;
}

/// How many of three bodies point to their own elements, after one is erased and they go back.
template <class Container, class State>
int tags_that_follow(Container& container, State& state) {
    Crate crate;
    float x = 0;
    for (auto& element : container) {
        Tagged& tagged = tagged_in(element);
        tagged.body = add_box(crate.world, {x += 3, 0});
        set_tag(tagged.body, &tagged);
    }
    const Checkpoint flag(crate.physics, state);
    const Container old_memory = std::move(container);
    container = old_memory;
    container.erase(container.begin());
    flag.restore(crate.physics);

    int count = 0;
    for (auto& element : container) {
        const Tagged& tagged = tagged_in(element);
        count += tag_of(tagged.body) == reinterpret_cast<std::uintptr_t>(&tagged) ? 1 : 0;
    }
    return count;
}

}  // namespace

TEST_CASE("a history and a checkpoint keep their argument, as keep would") {
    struct Level {
        void keep(Keep& keep) { keep(boss); }
        std::shared_ptr<Enemy> boss = std::make_shared<Enemy>();
    } level;
    std::vector<std::shared_ptr<Enemy>> enemies{std::make_shared<Enemy>()};
    CHECK(goes_back(level, *level.boss));
    CHECK(goes_back(enemies, *enemies[0]));
}

TEST_CASE("keep sees into a plain struct, whatever its members are") {
    struct Inner {
        std::string name;
        std::vector<std::shared_ptr<Enemy>> enemies{std::make_shared<Enemy>()};
    };
    struct Level {
        Timer timer{1.0};
        unsigned flags : 3;
        std::optional<int> lives;
        std::variant<int, std::string> mode;
        std::function<void()> on_end;
        std::array<int, 40> tiles{};
        std::shared_ptr<std::string> texture;
        std::weak_ptr<Enemy> target;
        Inner inner;
    } level{};
    CHECK(goes_back(level, *level.inner.enemies[0]));
}

TEST_CASE("a struct whose members can't be told is still copied") {
    struct WithUnion {
        std::string name;
        union {
            int whole;
            float part;
        };
    } with_union{};
    struct WithArrays {
        std::string name;
        int tiles[2][3];
        Timer timers[2]{Timer(1.0), Timer(2.0)};
    } with_arrays{};
    struct WithTimers {
        Timer timers[2]{Timer(1.0), Timer(2.0)};
        std::string name;
    } with_timers{};
    struct Base {
        int number = 0;
    };
    struct Derived : Base {
        std::string name;
    } derived;
    Crate crate;
    const Checkpoint flag(crate.physics,
                          [&](Keep& keep) { keep(with_union, with_arrays, with_timers, derived); });
    with_union.name = with_arrays.name = with_timers.name = derived.name = "later";
    flag.restore(crate.physics);
    CHECK((with_union.name + with_arrays.name + with_timers.name + derived.name).empty());
}

TEST_CASE("objects that are owned by plain pointers are refused at the first save") {
    Crate crate;
    Enemy enemy;
    std::vector<Enemy*> enemies{nullptr, &enemy};
    CHECK_THROWS_WITH(Checkpoint(crate.physics, enemies),
                      contains("Enemy") && contains("std::shared_ptr"));
    CHECK_NOTHROW(Checkpoint(crate.physics, [&](Keep& keep) { keep(enemies, enemy); }));
}

TEST_CASE("a plain pointer may lead to another base of a kept object, or to one that just died") {
    struct Named {
        virtual ~Named() = default;
        virtual void keep(Keep& /*keep*/) {}
    };
    struct Drawn {
        virtual ~Drawn() = default;
        virtual void keep(Keep& /*keep*/) {}
    };
    struct Both : Named, Drawn {  // NOLINT(misc-multiple-inheritance)
        void keep(Keep& /*keep*/) override {}
    };
    Crate crate;
    std::shared_ptr<Named> owner = std::make_shared<Both>();
    Drawn* chosen = static_cast<Both*>(owner.get());
    const History history(crate.physics, 1s, [&](Keep& keep) { keep(chosen, owner); });
    CHECK_NOTHROW(crate.physics.run_substeps(3, [&](Substep) { owner.reset(); }));
}

TEST_CASE("a userData moves with its element") {
    std::list<Tagged> list(3);
    std::vector<Tagged> vector(3);
    std::deque<Tagged> deque(3);
    std::map<int, Tagged> map{{1, {}}, {2, {}}, {3, {}}};
    std::unordered_map<int, Tagged> hashed{{1, {}}, {20, {}}, {3, {}}};
    struct Level {
        std::vector<std::list<Tagged>> rooms{std::list<Tagged>(3)};
    } level;
    CHECK(tags_that_follow(list, list) == 3);
    CHECK(tags_that_follow(vector, vector) == 3);
    CHECK(tags_that_follow(deque, deque) == 3);
    CHECK(tags_that_follow(map, map) == 3);
    CHECK(tags_that_follow(hashed, hashed) == 3);
    CHECK(tags_that_follow(level.rooms[0], level) == 3);
}

TEST_CASE("a chain of 100,000 objects is saved") {
    std::vector<std::shared_ptr<Enemy>> all(100'000);
    for (std::size_t i = all.size(); i-- > 0;) {
        all[i] = std::make_shared<Enemy>(Enemy{3, i + 1 < all.size() ? all[i + 1] : nullptr});
    }
    {
        Crate crate;
        const Checkpoint flag(crate.physics, all[0]);
        all.back()->hp = 0;
        flag.restore(crate.physics);
        CHECK(all.back()->hp == 3);
    }
    for (std::shared_ptr<Enemy>& enemy : all) {
        enemy.reset();  // from the head, so that no destructor calls the next
    }
}
