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
            if constexpr (!std::is_empty_v<T>) {
                add_bytes(static_cast<void*>(std::addressof(value)), sizeof(T));
            }
        } else if constexpr (std::is_array_v<T>) {
            for (auto& element : value) {
                add(element);
            }
        } else {
            copies_.push_back(std::make_unique<CopyOf<T>>(value));
            entries_.emplace_back(std::addressof(value), std::size_t{0});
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

    /// Its value is the next `size` of bytes_. If that is 0, it is the next of copies_.
    struct Entry {
        // For emplace_back. To copy one that was just written stalls the processor.
        Entry(void* its_address, std::size_t its_size) : address(its_address), size(its_size) {}

        void* address;
        std::size_t size;
    };

    void add_bytes(void* address, std::size_t size);

    std::vector<Entry> entries_;
    std::vector<unsigned char> bytes_;
    std::vector<std::unique_ptr<const Copy>> copies_;
    std::vector<Input*> inputs_;
    std::vector<Extent> extents_;  // of the originals
    std::size_t heap_bytes_ = 0;
};

}  // namespace fixstep::detail
