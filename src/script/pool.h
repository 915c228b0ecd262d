// The slots that the collector marks and sweeps.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace oiw::script {

inline constexpr uint32_t none = 0xFFFFFFFF;

enum class Life : uint8_t { Free, Used, Marked };

// A new thing takes the lowest free slot, so a saved pool needs no list of them. `Slot` has a member `life`.
template <typename Slot>
class Pool {
public:
    uint32_t add(Slot slot) {
        while (searchFrom_ < slots.size() && slots[searchFrom_].life != Life::Free) ++searchFrom_;
        slot.life = Life::Used;
        if (searchFrom_ == slots.size()) {
            slots.push_back(slot);
        } else {
            slots[searchFrom_] = slot;
        }
        return searchFrom_++;
    }

    Slot& operator[](uint32_t index) { return slots[index]; }
    const Slot& operator[](uint32_t index) const { return slots[index]; }
    bool holds(uint32_t index) const { return index < slots.size() && slots[index].life != Life::Free; }

    // False if it was marked already.
    bool mark(uint32_t index) {
        if (slots[index].life == Life::Marked) return false;
        slots[index].life = Life::Marked;
        return true;
    }

    // Frees what is not marked, and shows the rest to `keep`.
    void sweep(auto keep) {
        for (Slot& slot : slots) {
            slot.life = slot.life == Life::Marked ? Life::Used : Life::Free;
            if (slot.life == Life::Used) keep(slot);
        }
        while (!slots.empty() && slots.back().life == Life::Free) slots.pop_back();
        searchFrom_ = 0;
    }

    std::vector<Slot> slots;

private:
    uint32_t searchFrom_ = 0;
};

// Working memory, kept only to spare the allocator. A copy of its owner does not take it along.
template <typename Container>
struct Scratch : Container {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) : Container{} {}
    Scratch& operator=(const Scratch& /*other*/) {
        return *this;
    }  // NOLINT(bugprone-unhandled-self-assignment)
};

// Spreads a key over 32 bits. The seed comes from the sources, so a script cannot hold keys chosen to
// collide.
constexpr uint32_t scatter(uint64_t key, uint64_t seed) {
    const uint64_t mixed = (key ^ seed) * 0x9E3779B97F4A7C15;
    return static_cast<uint32_t>(((mixed ^ (mixed >> 32)) * 0xBF58476D1CE4E5B9) >> 32);
}

}  // namespace oiw::script
