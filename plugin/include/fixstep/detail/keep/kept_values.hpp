#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

#include <fixstep/detail/keep/copier.hpp>
#include <fixstep/detail/keep/extents.hpp>
#include <fixstep/detail/keep/kinds.hpp>

namespace fixstep::detail {

/// The values that a game has named, and then their copies from one moment. Those share one block
/// of memory.
class KeptValues {
public:
    KeptValues() = default;
    KeptValues(const KeptValues&) = delete;
    KeptValues& operator=(const KeptValues&) = delete;
    KeptValues(KeptValues&&) = default;
    KeptValues& operator=(KeptValues&&) = delete;
    ~KeptValues();

    // First they are named.

    /// It is to be copied whole.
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
            entries_.emplace_back(std::addressof(value), std::size_t{0});
            copiers_.push_back(&copier_of<T>);
        }
    }

    /// An Input is only listed.
    void add_input(Input& input) { inputs_.push_back(&input); }

    /// For what the copies will allocate.
    void count(std::size_t bytes) { heap_bytes_ += bytes; }

    /// To name them anew.
    void clear();

    /// Of the originals, as they are now.
    [[nodiscard]] std::uint64_t fingerprint() const;

    // Then they are copied, once.

    void make_copies();

    /// In the order that they were added. Inputs are left alone.
    [[nodiscard]] Moves put_back() const;

    [[nodiscard]] const std::vector<Input*>& inputs() const { return inputs_; }
    [[nodiscard]] std::size_t bytes() const;

private:
    /// So many bytes of the game's. With a size of 0, it is a value for the next of copiers_.
    struct Entry {
        // For emplace_back. To copy one that was just written stalls the processor.
        Entry(void* its_address, std::size_t its_size) : address(its_address), size(its_size) {}

        void* address;
        std::size_t size;
    };

    void add_bytes(void* address, std::size_t size);

    /// Calls `visit(entry, copier, room)` for each. The copier is null for bytes.
    template <class Visit>
    void for_each_copy(Visit visit) const;

    std::vector<Entry> entries_;
    std::vector<const Copier*> copiers_;
    std::unique_ptr<unsigned char[]> block_;
    std::size_t block_bytes_ = 0;
    std::size_t constructed_ = 0;  // by so many of the copiers
    std::vector<Input*> inputs_;
    std::vector<Extent> extents_;  // of the originals
    std::size_t heap_bytes_ = 0;
};

}  // namespace fixstep::detail
