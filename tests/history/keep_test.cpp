// What fixstep::Keep does with each kind of value.

#include <fixstep/keep.hpp>

#include <fixstep/history.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <set>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

/// Stands for a sound: each copy would take one of a few channels.
struct Loud {
    Loud() = default;
    Loud(const Loud& other) : copies(other.copies) { ++*copies; }
    Loud& operator=(const Loud&) = default;
    ~Loud() = default;

    std::shared_ptr<int> copies = std::make_shared<int>(0);
};

struct Node {
    virtual ~Node() = default;
    virtual void keep(Keep& keep) {
        ++times_asked;
        keep(health, next);
    }

    int health = 3;
    std::shared_ptr<Node> next;
    int times_asked = 0;
    Loud sound;
};

struct ArmedNode : Node {
    void keep(Keep& keep) override {
        Node::keep(keep);
        keep(weapon);
    }

    std::string weapon = "a sword that is too long for a short string";
};

/// Saves, lets `change` do its worst, and restores.
template <class State, class Change>
void there_and_back(State state, Change change) {
    Crate crate;
    const Checkpoint checkpoint(crate.physics, state);
    change();
    checkpoint.restore(crate.physics);
}

}  // namespace

TEST_CASE("an object with a keep function is asked for its members, and isn't copied") {
    ArmedNode player;
    there_and_back([&](Keep& keep) { keep(player); },
                   [&] {
                       player.health = 0;
                       player.weapon = "none";
                   });
    CHECK(player.health == 3);
    CHECK(player.weapon == ArmedNode().weapon);
    CHECK(player.times_asked == 2);  // to save it, and to see what the restore drops
    CHECK(*player.sound.copies == 0);
}

TEST_CASE("any other value is copied, also if it is polymorphic") {
    struct Sprite {
        virtual ~Sprite() = default;
        std::string picture = "standing";
    } sprite;
    Timer timer(1.0);
    bool flag = true;
    std::vector<bool> flags{true, false};
    there_and_back([&](Keep& keep) { keep(sprite, timer, flag, flags); },
                   [&] {
                       sprite.picture = "dead";
                       timer.tick(2.0);
                       flag = false;
                       flags.clear();
                   });
    CHECK(sprite.picture == "standing");
    CHECK(!timer.done());
    CHECK(flag);
    CHECK(flags.size() == 2);
}

TEST_CASE("a shared object that has died comes back at its address, with all its class's members") {
    std::vector<std::shared_ptr<Node>> nodes{std::make_shared<ArmedNode>()};
    auto* const address = static_cast<ArmedNode*>(nodes[0].get());
    std::weak_ptr<Node> born_later;
    there_and_back([&](Keep& keep) { keep(nodes); },
                   [&] {
                       address->health = 0;
                       address->weapon.clear();
                       nodes = {std::make_shared<Node>()};
                       born_later = nodes[0];
                   });
    REQUIRE(nodes[0].get() == address);
    CHECK(address->health == 3);
    CHECK(address->weapon == ArmedNode().weapon);
    CHECK(born_later.expired());
}

TEST_CASE("a shared object is followed once, through a cycle and as its base class") {
    auto first = std::make_shared<ArmedNode>();
    auto second = std::make_shared<Node>();
    first->next = second;
    second->next = first;
    std::shared_ptr<Node> none;
    there_and_back([&](Keep& keep) { keep(first, second, none); }, [&] { second->health = 0; });
    CHECK(first->times_asked == 2);
    CHECK(second->times_asked == 2);
    CHECK(second->health == 3);
    first->next.reset();
}

TEST_CASE("each of a thousand objects is asked once in a save, though two lists hold it") {
    std::vector<std::shared_ptr<Node>> nodes(1000);
    std::generate(nodes.begin(), nodes.end(), [] { return std::make_shared<Node>(); });
    std::vector<std::shared_ptr<Node>> again = nodes;
    there_and_back([&](Keep& keep) { keep(nodes, again); }, [] {});
    CHECK(std::all_of(nodes.begin(), nodes.end(),
                      [](const auto& node) { return node->times_asked == 2; }));
}

TEST_CASE("a shared number is put back, and so is the object whose first member it is") {
    struct Pair {
        int first = 1;
        int second = 2;
    };
    auto pair = std::make_shared<Pair>();
    std::shared_ptr<int> first(pair, &pair->first);
    there_and_back([&](Keep& keep) { keep(first, pair); }, [&] { *pair = {7, 8}; });
    CHECK(pair->first == 1);
    CHECK(pair->second == 2);
}

TEST_CASE("keep.copy follows no pointer, and neither does a pointer to const") {
    auto texture = std::make_shared<std::string>("grass");
    const auto first = texture;
    std::shared_ptr<const std::string> constant = texture;
    auto node = std::make_shared<Node>();
    const auto state = [&](Keep& keep) {
        keep.copy(texture, node);
        keep(constant);
    };
    there_and_back(state, [&] {
        *texture = "sand";
        texture.reset();
        constant.reset();
    });
    CHECK(texture == first);
    CHECK(constant == first);
    CHECK(*first == "sand");
    CHECK(node->times_asked == 0);
}

TEST_CASE("a vector that has grown is put back whole, with what its elements point to") {
    struct Slot {
        void keep(Keep& keep) { keep(count, names, item, *total); }

        int count = 1;
        std::vector<std::string> names{"first"};
        std::shared_ptr<Node> item = std::make_shared<Node>();
        int* total = nullptr;
        int unnamed = 5;
    };
    int total = 10;
    std::vector<Slot> slots(1);
    slots[0].total = &total;
    there_and_back([&](Keep& keep) { keep(slots); },
                   [&] {
                       slots[0].item->health = 0;
                       Slot other;
                       other.total = &total;
                       slots.assign(1000, other);
                       slots[0].unnamed = 0;
                       total = 0;
                   });
    REQUIRE(slots.size() == 1);
    CHECK(slots[0].item->health == 3);
    CHECK(slots[0].unnamed == 5);
    CHECK(total == 10);
}

TEST_CASE("a hashed container iterates as it did, also inside others") {
    /// As with Microsoft's library, a copy that is assigned to it leaves its larger table.
    struct Table : std::unordered_map<int, int> {
        Table() = default;
        Table(const Table&) = default;
        Table(Table&&) = default;
        Table& operator=(Table&&) = default;
        Table& operator=(const Table& other) {  // NOLINT(bugprone-unhandled-self-assignment)
            clear();
            insert(other.begin(), other.end());
            return *this;
        }
        ~Table() = default;

        void grow(int count) {
            for (int i = 0; i < count; ++i) {
                emplace(static_cast<int>(size()) * 26, i);
            }
        }
        [[nodiscard]] std::vector<std::pair<int, int>> order() const { return {begin(), end()}; }
    };
    Table alone;
    alone.grow(5);
    const auto order = Table(alone).order();
    std::vector<Table> in_vector{alone};
    std::map<int, Table> in_map{{0, alone}};
    const Table* const place = in_vector.data();
    there_and_back([&](Keep& keep) { keep(alone, in_vector, in_map); },
                   [&] {
                       for (Table* table : {&alone, in_vector.data(), &in_map[0]}) {
                           table->grow(10);
                       }
                   });
    CHECK(alone.order() == order);
    CHECK(in_vector[0].order() == order);
    CHECK(in_map[0].order() == order);
    CHECK(in_vector.data() == place);
}

TEST_CASE("objects are found in every kind of container") {
    using Pointer = std::shared_ptr<Node>;
    std::vector<Pointer> all;
    const auto make = [&] { return all.emplace_back(std::make_shared<Node>()); };
    std::map<int, std::vector<Pointer>> map{{1, {make()}}};
    std::unordered_map<Pointer, int> by_key{{make(), 1}};
    std::set<Pointer> set{make()};
    std::list<std::optional<Pointer>> list{make(), std::nullopt};
    std::array<Pointer, 1> array{make()};
    Pointer plain_array[2][1] = {{make()}, {nullptr}};
    std::pair<int, Pointer> pair{1, make()};
    std::tuple<int, std::variant<int, Pointer>> tuple{1, make()};
    std::queue<Pointer> queue({make()});
    const auto state = [&](Keep& keep) {
        keep(map, by_key, set, list, array, plain_array, pair, tuple, queue);
    };
    there_and_back(state, [&] {
        for (const Pointer& node : all) {
            node->health = 0;
        }
        map.clear();
        plain_array[0][0].reset();
        queue.pop();
    });
    for (std::size_t i = 0; i < all.size(); ++i) {
        CAPTURE(i);
        CHECK(all[i]->health == 3);
    }
    CHECK(map.size() == 1);
    CHECK(plain_array[0][0] == all[5]);
    CHECK(queue.size() == 1);
}

TEST_CASE("a restore puts back the world first, and then the values in the order saved") {
    struct Witness {
        Witness(std::vector<float>& its_log, Body its_body, float its_number)
            : log(&its_log), body(its_body), number(its_number) {}
        Witness(const Witness&) = default;
        Witness& operator=(const Witness& other) {  // NOLINT(bugprone-unhandled-self-assignment)
            log->push_back(other.number + body->GetPosition().x);
            return *this;
        }
        ~Witness() = default;

        std::vector<float>* log;
        Body body;
        float number;
    };
    MovingCrate crate;
    std::vector<float> log;
    Witness one(log, crate.body, 1);
    Witness two(log, crate.body, 2);
    const Checkpoint checkpoint(crate.physics, [&](Keep& keep) { keep(two, one); });
    crate.physics.run_substeps(5);
    checkpoint.restore(crate.physics);
    CHECK(log == std::vector<float>{2, 1});
}

TEST_CASE("a history takes any function of a Keep, and a checkpoint saves it again") {
    Crate crate;
    std::array<int, 4> scores{};
    const auto named = [&](Keep& keep) { keep(scores[0]); };
    auto changeable = [&](auto& keep) { keep(scores[1]); };
    std::function<void(Keep&)> function = [&](Keep& keep) { keep(scores[2]); };
    std::array<History, 4> histories{
        History(crate.physics, 1s, named), History(crate.physics, 1s, changeable),
        History(crate.physics, 1s, function),
        History(crate.physics, 1s, [&](Keep& keep) { keep(scores[3]); })};
    function = nullptr;
    crate.physics.run_substeps(3, [&](Substep) { scores.fill(scores[0] + 1); });
    for (History& history : histories) {
        history.go_to(2);
    }
    CHECK(scores == std::array<int, 4>{2, 2, 2, 2});

    Checkpoint flag(crate.physics, named);
    scores[0] = 7;
    flag.save(crate.physics);
    scores[0] = 8;
    flag.restore(crate.physics);
    CHECK(scores[0] == 7);
}

TEST_CASE("an input inside an element of a container is refused") {
    struct Seat {
        void keep(Keep& keep) { keep(input); }
        Input input;
    };
    Crate crate;
    std::vector<Seat> seats(2);
    CHECK_THROWS_WITH(Checkpoint(crate.physics, [&](Keep& keep) { keep(seats); }),
                      contains("hold that element by std::shared_ptr"));
}

TEST_CASE("a save in which the game's own copy throws changes nothing") {
    MovingCrate crate;
    int score = 0;
    bool throws = false;
    const auto state = [&](Keep& keep) {
        keep(score);
        if (throws) {
            throw std::runtime_error("no copy");
        }
    };
    const auto before = [&](Substep) { ++score; };
    Checkpoint checkpoint(crate.physics, state);
    History history(crate.physics, 1s, state);
    crate.physics.run_substeps(5, before);
    history.go_to(3);

    throws = true;
    CHECK_THROWS_WITH(checkpoint.save(crate.physics), "no copy");
    CHECK_THROWS_WITH(crate.physics.run_substeps(1, before), "no copy");
    CHECK(history.newest() == 4);
    throws = false;
    crate.physics.run_substeps(2, before);
    CHECK(history.oldest() == 0);
    history.go_to(4);
    CHECK(score == 4);
    checkpoint.restore(crate.physics);
    CHECK(score == 0);
    CHECK(crate.body->GetPosition().x == 0);
}

TEST_CASE("the cap on memory counts what kept containers hold") {
    Crate crate;
    std::vector<char> tiles(1'000'000);
    History history(crate.physics, 10s, [&](Keep& keep) { keep(tiles); });
    history.set_max_bytes(50'000'000);
    crate.physics.run_substeps(100);
    CHECK(history.newest() - history.oldest() == near(48, 1));
    CHECK(history.bytes() <= 50'000'000);
}

TEST_CASE("the cap counts a vector in a plain struct, a queue's block and a map's empty buckets") {
    const auto bytes_of_a_state = [](auto value) {
        Crate crate;
        const History history(crate.physics, 10s, value);
        const std::size_t with_one = history.bytes();
        crate.physics.run_substeps(10);
        return (history.bytes() - with_one) / 10;
    };
    struct Level {
        std::vector<char> tiles = std::vector<char>(1'000'000);
    };
    std::unordered_map<int, int> map{{1, 1}};
    map.reserve(100'000);
    const std::size_t buckets = std::unordered_map<int, int>(map).bucket_count();
    CHECK(bytes_of_a_state(Level()) > 1'000'000);
    CHECK(bytes_of_a_state(std::vector<std::queue<int>>(1000)) >
          1000 * (sizeof(std::queue<int>) + 64));
    CHECK(bytes_of_a_state(map) > buckets * sizeof(void*));
}
