// Compiles as it is. With KEPT defined as one of these members, it gives one error.

#include <fstream>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <fixstep/input.hpp>
#include <fixstep/keep.hpp>

struct Sprite {};

struct Seat {
    fixstep::Input input;
};

struct Bag {
    std::vector<int> coins;
};

struct Hero {
    std::shared_ptr<Bag> bag;
};

struct Stage {
    Hero hero;
    Seat seat;
    std::unique_ptr<Sprite> unique;
    std::map<int, std::vector<std::unique_ptr<Sprite>>> uniques;
    std::set<std::weak_ptr<Sprite>, std::owner_less<>> weak;
    const int constant = 0;
    std::vector<std::shared_ptr<std::string>> textures;
    std::vector<fixstep::Input> inputs;
    std::ifstream file;

    void keep(fixstep::Keep& keep) {
        keep.copy(weak, textures);
#ifdef KEPT
        keep(KEPT);
#endif
    }
};
