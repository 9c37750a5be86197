// The past keeps a dropped object alive, so its destructor runs late.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/history.hpp>
#include <fixstep/keep.hpp>

#include "history/joints.hpp"
#include "history/owners.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace fixstep;

namespace {

struct Yard {
    World world{{0, 0}};
    Stepper physics{world};
    Barrels barrels;

    Barrel& add(float x, bool says_it_owns = true) {
        return *barrels.emplace_back(std::make_shared<Barrel>(world, b2Vec2{x, 0}, says_it_owns));
    }
    void keep(Keep& keep) { keep(barrels); }
};

/// Its body points to it, and it owns nothing.
struct Ghost {
    explicit Ghost(World& world) : body(add_box(world, {0, 0})) { set_tag(body, this); }
    void keep(Keep& keep) { keep(name); }

    Body body;
    std::string name;
};

}  // namespace

TEST_CASE("an owned body goes when the game drops its object, and its destructor runs later") {
    const std::size_t earlier = undestroyed().size();
    Yard yard;
    yard.add(0);
    yard.add(5);
    const History history(yard.physics, 1s, yard);
    const bool in_after = GENERATE(false, true);
    const auto drop = [&](Substep) { yard.barrels.pop_back(); };
    in_after ? yard.physics.run_substeps(1, nothing, drop) : yard.physics.run_substeps(1, drop);
    CHECK(yard.world.GetBodyCount() == 1);
    CHECK(undestroyed().size() == earlier + 2);

    yard.add(9);  // on Box2D 2 it takes the dead body's address
    yard.physics.run_substeps(75);
    CHECK(undestroyed().size() == earlier + 2);
    CHECK(yard.world.GetBodyCount() == 2);
    CHECK(tag_of(yard.barrels[1]->body) == reinterpret_cast<std::uintptr_t>(yard.barrels[1]->tag));
}

TEST_CASE("a checkpoint's object loses its body when it is dropped, and comes back with its tag") {
    Yard yard;
    const Barrel* barrel = &yard.add(0);
    const Checkpoint flag(yard.physics, yard);
    yard.barrels.clear();
    yard.physics.run_substeps(1);
    CHECK(yard.world.GetBodyCount() == 0);

    flag.restore(yard.physics);
    REQUIRE(yard.barrels.at(0).get() == barrel);
    CHECK(yard.world.GetBodyCount() == 1);
    REQUIRE(tag_of(barrel->body) == reinterpret_cast<std::uintptr_t>(barrel->tag));
    CHECK(*barrel->tag == 7);
}

TEST_CASE("a restore to before an object was made destroys it, and spares the present") {
    Yard yard;
    yard.add(0);
    const std::size_t earlier = undestroyed().size();
    const Checkpoint flag(yard.physics, yard);
    const std::uint64_t then = checksum(yard.world);
    yard.barrels.clear();
    yard.physics.run_substeps(1);
    yard.add(5);
    flag.restore(yard.physics);
    CHECK(undestroyed().size() == earlier);
    CHECK(checksum(yard.world) == then);
}

TEST_CASE("without owns, a destructor that destroys a body gets an error that names the cure") {
    Yard yard;
    const auto names_it = contains("destructor of Barrel");
    const auto names_the_cure = contains("keep.owns(body)");
    SECTION("when the past lets go of it") {
        yard.add(0, false);
        const History history(yard.physics, 1s, yard);
        yard.barrels.clear();
        CHECK_THROWS_WITH(yard.physics.run_substeps(75), names_it && names_the_cure);
    }
    SECTION("in a restore to before it was made") {
        const Checkpoint flag(yard.physics, yard);
        yard.add(0, false);
        CHECK_THROWS_WITH(flag.restore(yard.physics), names_it && names_the_cure);
        CHECK(yard.world.GetBodyCount() == 0);
    }
    yard.physics.run_substeps(5);
}

TEST_CASE("without owns, a body that still points to a dropped object gets the error in a second") {
    Crate crate;
    auto ghost = std::make_shared<Ghost>(crate.world);
    std::optional<History> history;
    std::optional<Checkpoint> flag;
    if (GENERATE(false, true)) {
        history.emplace(crate.physics, 10s, ghost);
    } else {
        flag.emplace(crate.physics, ghost);
    }
    ghost.reset();
    crate.physics.run_substeps(55);
    CHECK_THROWS_WITH(crate.physics.run_substeps(75), contains("Ghost") && contains("keep.owns"));
}

TEST_CASE("a class that destroys its body is refused at the first save, if it is held by value") {
    struct Plain {
        explicit Plain(World& its_world) : world(&its_world), body(add_box(its_world, {5, 0})) {}
        Plain(const Plain&) = default;
        Plain& operator=(const Plain&) = default;
        ~Plain() { world->DestroyBody(body); }

        World* world;
        Body body;
    };
    struct Owning : Plain {
        using Plain::Plain;
        void keep(Keep& keep) const { keep.owns(handle_of(body)); }
    };
    Crate crate;
    std::vector<Plain> plain;
    std::vector<Owning> owning;
    plain.emplace_back(crate.world);
    owning.emplace_back(crate.world);
    const auto cure = contains("std::shared_ptr");
    CHECK_THROWS_WITH(History(crate.physics, 1s, plain), contains("Plain") && cure);
    CHECK_THROWS_WITH(Checkpoint(crate.physics, owning), contains("Owning") && cure);
    CHECK(crate.world.GetBodyCount() == 3);
}

TEST_CASE("a joint and its bodies that are dropped together die in any order") {
    Yard yard;
    yard.add(0);
    yard.add(3);
    yard.add(9);
    auto rope = std::make_shared<Rope>(yard.world, yard.barrels[1]->body, yard.barrels[2]->body);
    const std::size_t earlier = undestroyed().size();
    const History history(yard.physics, 0.1, [&](Keep& keep) { keep(yard, rope); });
    rope.reset();
    yard.barrels.resize(1);
    yard.physics.run_substeps(20);
    CHECK(yard.world.GetBodyCount() == 1);
    CHECK(joint_count(yard.world) == 0);
    CHECK(undestroyed().size() == earlier - 3);
}

TEST_CASE("an object that was never saved dies with the saved one that holds it") {
    struct Cart {
        void keep(Keep& keep) {
            keep(load);
            keep.owns(handle_of(body));
        }
        Body body;
        std::shared_ptr<Barrel> load;
    };
    Yard yard;
    auto cart = std::make_shared<Cart>(Cart{add_box(yard.world, {9, 0}), nullptr});
    const Checkpoint flag(yard.physics, cart);
    cart->load = std::make_shared<Barrel>(yard.world, b2Vec2{0, 0});
    cart.reset();
    yard.physics.run_substeps(1);
    CHECK(yard.world.GetBodyCount() == 0);
    flag.restore(yard.physics);
    CHECK(yard.world.GetBodyCount() == 1);
}

TEST_CASE("an object that only another checkpoint names isn't taken for dropped") {
    Yard yard;
    yard.add(0);
    Barrels carried;
    carried.push_back(std::make_shared<Barrel>(yard.world, b2Vec2{5, 0}));
    const History history(yard.physics, 1s, yard);
    const Checkpoint flag(yard.physics, carried);
    carried.push_back(yard.barrels[0]);
    yard.barrels.clear();
    yard.physics.run_substeps(75);
    CHECK(yard.world.GetBodyCount() == 2);
}

TEST_CASE("an object that leaves a history's list for a checkpoint's gets no error") {
    const bool was_on_both = GENERATE(false, true);
    const bool is_saved_again = GENERATE(false, true);
    CAPTURE(was_on_both, is_saved_again);
    Crate crate;
    auto on_stage = std::make_shared<Ghost>(crate.world);
    auto carried = was_on_both ? on_stage : nullptr;
    const History history(crate.physics, 10s, on_stage);
    Checkpoint flag(crate.physics, carried);

    carried = std::exchange(on_stage, nullptr);
    crate.physics.run_substeps(1);
    if (is_saved_again) {
        flag.save(crate.physics);
    }
    CHECK_NOTHROW(crate.physics.run_substeps(130));

    carried.reset();
    CHECK_THROWS_WITH(crate.physics.run_substeps(130), contains("Ghost"));
}

TEST_CASE("a checkpoint takes its dead along to a new stepper of the same world") {
    const std::size_t earlier = undestroyed().size();
    {
        Yard yard;
        yard.add(0);
        const Checkpoint flag(yard.physics, yard);
        yard.barrels.clear();
        yard.physics.run_substeps(1);
        yard.physics = Stepper(yard.world);
        yard.add(5);
        flag.restore(yard.physics);
        CHECK(yard.world.GetBodyCount() == 1);
        CHECK(undestroyed().size() == earlier + 1);
    }
    CHECK(undestroyed().size() == earlier);
}

TEST_CASE("bodies go when a level's objects are cleared, though its history goes first") {
    Yard yard;
    yard.add(0);
    std::optional<History> history(std::in_place, yard.physics, 1s, yard);
    const std::size_t earlier = undestroyed().size();
    yard.barrels.clear();
    history.reset();
    yard.physics.run_substeps(1);
    CHECK(yard.world.GetBodyCount() == 0);
    CHECK(undestroyed().size() == earlier - 1);
}

TEST_CASE("a level can be torn down in other orders, and leaks nothing in the usual one") {
    const std::size_t left_alive = GENERATE(0U, 2U);
    std::string order = "bhsw";  // barrels, history, stepper, world
    do {
        if (left_alive > 0 && order.find('w') < order.find('b')) {
            continue;  // that crashes without fixstep too
        }
        const bool outlives_world = order.find('w') < std::min(order.find('h'), order.find('s'));
        if (outlives_world && FIXSTEP_BOX2D_VERSION < 30 && order.find('h') < order.find('s')) {
            continue;  // Box2D 2 can't say that its world is gone, so the stepper must
        }
        CAPTURE(order, left_alive);
        const std::size_t earlier = undestroyed().size();
        auto world = std::make_unique<World>(b2Vec2{0, 0});
        auto physics = std::make_unique<Stepper>(*world);
        Barrels barrels;
        for (const float x : {0.0F, 3.0F, 6.0F}) {
            barrels.push_back(std::make_shared<Barrel>(*world, b2Vec2{x, 0}));
        }
        auto history = std::make_unique<History>(*physics, 10s, barrels);
        physics->run_substeps(2, [&](Substep) { barrels.resize(left_alive); });
        for (const char part : order) {
            part == 'b'   ? barrels.clear()
            : part == 'h' ? history.reset()
            : part == 's' ? physics.reset()
                          : world.reset();
        }
        if (order[0] == 'h') {
            CHECK(undestroyed().size() == earlier);
        }
    } while (std::next_permutation(order.begin(), order.end()));
}

TEST_CASE("objects whose destructors leave the world alone are all destroyed with the history") {
    struct Spark : Counted {
        void keep(Keep& /*keep*/) {}
    };
    const std::size_t earlier = undestroyed().size();
    Crate crate;
    std::vector<std::shared_ptr<Spark>> sparks{std::make_shared<Spark>()};
    std::optional<History> history(std::in_place, crate.physics, 1s, sparks);
    crate.physics.run_substeps(2, [&](Substep) { sparks = {std::make_shared<Spark>()}; });
    sparks.clear();
    REQUIRE(undestroyed().size() == earlier + 3);
    history.reset();
    CHECK(undestroyed().size() == earlier);
}

#if FIXSTEP_BOX2D_VERSION < 30
TEST_CASE("a listener hears once of an owned body's end, and not of the late destructor") {
    struct Ends : b2ContactListener {
        void EndContact(b2Contact* /*contact*/) override { ++count; }
        int count = 0;
    } ends;
    Yard yard;
    yard.world.SetContactListener(&ends);
    add_box(yard.world, {0, 0}, b2_staticBody, {4, 4}, true);
    yard.add(0);
    const History history(yard.physics, 0.1, yard);
    yard.physics.run_substeps(2);
    yard.barrels.clear();
    yard.physics.run_substeps(20);
    CHECK(ends.count == 1);
}
#endif
