#include <fixstep/input/detail/input_hooks.hpp>

#include <algorithm>
#include <memory>

namespace fixstep::detail {

InputHooks& InputHooks::operator=(const InputHooks& other) {
    if (this != &other) {
        player = other.player.expired() ? player : other.player;
        for (const auto& writer : other.writers) {
            add_writer(writer.lock());
        }
    }
    return *this;
}

void InputHooks::add_writer(const std::shared_ptr<InputHook>& writer) {
    const auto is_needless = [&](const auto& old) { return old.expired() || old.lock() == writer; };
    writers.erase(std::remove_if(writers.begin(), writers.end(), is_needless), writers.end());
    writers.push_back(writer);
}

}  // namespace fixstep::detail
