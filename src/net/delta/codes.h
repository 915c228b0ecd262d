// Codes that are short for small numbers: Exp-Golomb's, whose `order` is the count of plain low bits.
#pragma once

#include <bit>
#include <utility>

#include "base/bit_codec.h"

namespace oiw::net {

inline void writeBits(base::BitWriter& out, uint64_t value, int count) {
    out.integer(value, 0, (int64_t{1} << count) - 1);
}

// Hands a BitWriter many short codes at a time, which is faster.
class BitRun {
public:
    explicit BitRun(base::BitWriter& out) : out_{out} {}

    void add(uint64_t value, int count) {
        if (count_ + count > longest) flush();
        bits_ |= value << count_;
        count_ += count;
    }
    // Before anything else is written.
    void flush() { writeBits(out_, std::exchange(bits_, 0), std::exchange(count_, 0)); }

private:
    static constexpr int longest = 56;

    base::BitWriter& out_;
    uint64_t bits_ = 0;
    int count_ = 0;
};

inline void writeBits(BitRun& out, uint64_t value, int count) {
    out.add(value, count);
}

inline uint64_t readBits(base::BitReader& in, int count) {
    uint64_t value = 0;
    in.integer(value, 0, (int64_t{1} << count) - 1);
    return value;
}

inline bool readFlag(base::BitReader& in) {
    return readBits(in, 1) != 0;
}

// Returns the flag.
bool writeFlag(auto& out, bool flag) {
    writeBits(out, flag ? 1 : 0, 1);
    return flag;
}

inline constexpr int widestCount = 27;

// Of less than `widestCount` bits.
inline void writeCount(auto& out, uint64_t value, int order = 0) {
    const uint64_t raised = value + (uint64_t{1} << order);
    const int width = static_cast<int>(std::bit_width(raised)) - 1;
    const int zeros = width - order;
    writeBits(out, ((raised ^ uint64_t{1} << width) << 1 | 1) << zeros, zeros + 1 + width);
}

inline uint64_t readCount(base::BitReader& in, uint64_t most, int order = 0) {
    int width = order;
    while (!readFlag(in)) {
        if (++width > widestCount) in.fail("a number is too long");
    }
    const uint64_t value = (readBits(in, width) | uint64_t{1} << width) - (uint64_t{1} << order);
    if (value > most) in.fail("a number is too large");
    return value;
}

// 0, -1, 1, -2 and so on become 0, 1, 2, 3.
constexpr uint64_t folded(int64_t value) {
    return static_cast<uint64_t>(value) << 1 ^ static_cast<uint64_t>(value >> 63);
}

constexpr int64_t unfolded(uint64_t value) {
    return static_cast<int64_t>(value >> 1 ^ (0 - (value & 1)));
}

inline void writeSigned(auto& out, int64_t value, int order = 0) {
    writeCount(out, folded(value), order);
}

inline int64_t readSigned(base::BitReader& in, int order = 0) {
    return unfolded(readCount(in, uint64_t{1} << widestCount, order));
}

// Any two values. The difference wraps.
inline void writeChange(base::BitWriter& out, int64_t from, int64_t to) {
    const uint64_t change =
        folded(static_cast<int64_t>(static_cast<uint64_t>(to) - static_cast<uint64_t>(from)));
    const auto width = static_cast<int>(std::bit_width(change));
    writeCount(out, static_cast<uint64_t>(width), 2);
    for (int done = 0; done < width - 1; done += 32) {
        const int count = std::min(width - 1 - done, 32);
        writeBits(out, change >> done & ((uint64_t{1} << count) - 1), count);
    }
}

inline int64_t readChange(base::BitReader& in, int64_t from) {
    const auto width = static_cast<int>(readCount(in, 64, 2));
    uint64_t change = width > 0 ? uint64_t{1} << (width - 1) : 0;
    for (int done = 0; done < width - 1; done += 32)
        change |= readBits(in, std::min(width - 1 - done, 32)) << done;
    return static_cast<int64_t>(static_cast<uint64_t>(from) + static_cast<uint64_t>(unfolded(change)));
}

}  // namespace oiw::net
