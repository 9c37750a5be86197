#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include <fixstep/keep/detail/extents.hpp>
#include <fixstep/keep/detail/heap_bytes.hpp>
#include <fixstep/keep/detail/kinds.hpp>

namespace fixstep::detail {

/// Copies of a game's values from one moment, each with the address that it goes back to.
class KeptValues {
public:
    /// Copies it whole.
    template <class T>
    void add(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            add_bytes(static_cast<void*>(std::addressof(value)),
                      std::is_empty_v<T> ? 0 : sizeof(T));
        } else if constexpr (std::is_array_v<T>) {
            for (auto& element : value) {
                add(element);
            }
        } else {
            entries_.push_back({std::addressof(value), 0, std::make_unique<CopyOf<T>>(value)});
            count(sizeof(CopyOf<T>) + block_overhead);
            list_extents(value, extents_);
        }
    }

    /// An Input is only listed.
    void add_input(Input& input) { inputs_.push_back(&input); }

    /// For what the copies have allocated.
    void count(std::size_t bytes) { heap_bytes_ += bytes; }

    /// Gives back its spare room, after the last add.
    void finish();

    /// In the order that they were added. Inputs are left alone.
    [[nodiscard]] Moves put_back() const;

    [[nodiscard]] const std::vector<Input*>& inputs() const { return inputs_; }
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Copy {
        virtual ~Copy() = default;
        virtual void assign_to(void* address, std::vector<Extent>& extents) const = 0;
    };

    template <class T>
    struct CopyOf final : Copy {
        explicit CopyOf(const T& original) : value(original) {}

        void assign_to(void* address, std::vector<Extent>& extents) const override {
            T& target = *static_cast<T*>(address);
            target = value;
            list_extents(target, extents);
        }

        T value;
    };

    /// It has a copy, or else the next `size` of bytes_.
    struct Entry {
        void* address;
        std::size_t size;
        std::unique_ptr<const Copy> copy;
    };

    void add_bytes(void* address, std::size_t size);

    std::vector<Entry> entries_;
    std::vector<unsigned char> bytes_;
    std::vector<Input*> inputs_;
    std::vector<Extent> extents_;  // of the originals
    std::size_t heap_bytes_ = 0;
};

}  // namespace fixstep::detail
