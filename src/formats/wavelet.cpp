#include "formats/wavelet.h"

#include <algorithm>
#include <array>

#include "base/byte_reader.h"

namespace oiw::formats {
namespace {

// The leaves of a code tree, left to right. Each but zero and the escape is followed by a sign bit.
struct CodeLeaf {
    int16_t magnitude;
    uint8_t depth;
};
constexpr int16_t escapeLeaf = -1;  // the value follows as a plain number
constexpr uint32_t longestCode = 12;

// clang-format off
// For blue, and for luminance beside alpha.
constexpr std::array<CodeLeaf, 91> firstChannelLeaves{{
    {12, 5}, {65, 9}, {64, 9}, {49, 8}, {48, 8}, {81, 10}, {80, 10}, {63, 9}, {22, 6}, {34, 7}, {33, 7},
    {21, 6}, {11, 5}, {4, 4}, {47, 8}, {62, 9}, {79, 10}, {78, 10}, {32, 7}, {20, 6}, {46, 8}, {61, 9},
    {60, 9}, {31, 7}, {escapeLeaf, 6}, {10, 5}, {19, 6}, {45, 8}, {77, 10}, {76, 10}, {59, 9}, {30, 7},
    {3, 4}, {9, 5}, {18, 6}, {44, 8}, {75, 10}, {74, 10}, {58, 9}, {43, 8}, {42, 8}, {29, 7}, {57, 9},
    {73, 10}, {72, 10}, {41, 8}, {17, 6}, {8, 5}, {0, 3}, {2, 4}, {28, 7}, {56, 9}, {89, 11}, {88, 11},
    {71, 10}, {40, 8}, {16, 6}, {27, 7}, {55, 9}, {54, 9}, {39, 8}, {15, 6}, {7, 5}, {26, 7}, {70, 10},
    {87, 11}, {86, 11}, {53, 9}, {38, 8}, {25, 7}, {69, 10}, {68, 10}, {52, 9}, {85, 11}, {84, 11},
    {67, 10}, {51, 9}, {6, 5}, {14, 6}, {24, 7}, {37, 8}, {36, 8}, {1, 4}, {13, 6}, {23, 7}, {66, 10},
    {83, 11}, {82, 11}, {50, 9}, {35, 8}, {5, 5},
}};
// For green and red, less blue's differences.
constexpr std::array<CodeLeaf, 41> relativeLeaves{{
    {30, 9}, {29, 9}, {22, 8}, {16, 7}, {11, 6}, {7, 5}, {37, 10}, {36, 10}, {28, 9}, {21, 8}, {15, 7},
    {35, 10}, {34, 10}, {27, 9}, {20, 8}, {escapeLeaf, 7}, {10, 6}, {14, 7}, {26, 9}, {33, 10}, {32, 10},
    {19, 8}, {4, 4}, {6, 5}, {9, 6}, {25, 9}, {24, 9}, {18, 8}, {13, 7}, {1, 2}, {2, 3}, {31, 10}, {39, 11},
    {38, 11}, {23, 9}, {17, 8}, {12, 7}, {8, 6}, {5, 5}, {3, 4}, {0, 2},
}};
// For alpha, an only channel, and corrections.
constexpr std::array<CodeLeaf, 55> sparseLeaves{{
    {escapeLeaf, 4}, {14, 7}, {15, 7}, {23, 8}, {24, 8}, {13, 7}, {4, 5}, {7, 6}, {37, 9}, {36, 9}, {22, 8},
    {35, 9}, {34, 9}, {21, 8}, {12, 7}, {20, 8}, {33, 9}, {128, 9}, {6, 6}, {2, 4}, {1, 3}, {11, 7},
    {19, 8}, {18, 8}, {31, 9}, {30, 9}, {50, 10}, {47, 10}, {127, 9}, {10, 7}, {3, 5}, {29, 9}, {49, 10},
    {46, 10}, {17, 8}, {28, 9}, {64, 10}, {45, 10}, {48, 10}, {44, 10}, {27, 9}, {5, 6}, {9, 7}, {43, 10},
    {42, 10}, {26, 9}, {16, 8}, {41, 10}, {40, 10}, {25, 9}, {32, 9}, {39, 10}, {38, 10}, {8, 7}, {0, 1},
}};
// clang-format on

// Bits come lowest first. Zeros are read beyond the end, which the caller checks for afterwards.
class WaveletBits {
public:
    explicit WaveletBits(base::ByteSpan bytes) : bytes_{bytes} {}

    uint32_t peek(uint32_t count) const {
        uint32_t word = 0;
        const size_t first = position_ / 8;
        if (first + sizeof word <= bytes_.size()) {
            std::memcpy(&word, &bytes_[first], sizeof word);
        } else if (first < bytes_.size()) {
            std::memcpy(&word, &bytes_[first], bytes_.size() - first);
        }
        return word >> position_ % 8 & ((1U << count) - 1);
    }

    int take(uint32_t count) {
        const uint32_t value = peek(count);
        position_ += count;
        return static_cast<int>(value);
    }

    bool ranOut() const { return position_ > 8 * bytes_.size(); }

private:
    base::ByteSpan bytes_;
    size_t position_ = 0;
};

class WaveletCode {
public:
    // An escaped value is stored in `escapeBits` bits, with `largest` added.
    WaveletCode(std::span<const CodeLeaf> leaves, uint32_t escapeBits, int largest)
        : escapeBits_{escapeBits}, largest_{largest} {
        uint32_t path = 0;  // the first turn is the highest bit
        for (const CodeLeaf leaf : leaves) {
            for (uint32_t left = 1U << (longestCode - leaf.depth); left > 0; --left)
                leafOf_[reversed(path++)] = leaf;
        }
        OIW_ASSERT(path == leafOf_.size());
    }

    int read(WaveletBits& bits) const {
        const CodeLeaf leaf = leafOf_[bits.peek(longestCode)];
        bits.take(leaf.depth);
        if (leaf.magnitude == escapeLeaf) return bits.take(escapeBits_) - largest_;
        return leaf.magnitude != 0 && bits.take(1) != 0 ? -leaf.magnitude : leaf.magnitude;
    }

private:
    static uint32_t reversed(uint32_t path) {
        uint32_t bits = 0;
        for (uint32_t bit = 0; bit < longestCode; ++bit) bits = bits << 1 | (path >> bit & 1);
        return bits;
    }

    std::array<CodeLeaf, 1U << longestCode> leafOf_{};
    uint32_t escapeBits_;
    int largest_;
};

struct WaveletCodes {
    WaveletCode first{firstChannelLeaves, 9, 255};
    WaveletCode relative{relativeLeaves, 10, 510};
    WaveletCode sparse{sparseLeaves, 9, 255};
};

struct WaveletLevel {
    size_t width;
    size_t height;
    size_t channels;
};

// Each pixel of `coarse` is the mean of four. Three differences and a rounding bit give those four back.
std::vector<uint8_t> refineLevel(std::vector<uint8_t> coarse, WaveletLevel level, WaveletBits& bits) {
    static const WaveletCodes codes;
    const auto [width, height, channels] = level;
    // The smaller mip may have been filtered otherwise. Corrections turn it into the means.
    if (bits.take(1) != 0) {
        for (uint8_t& value : coarse) value = static_cast<uint8_t>(value + codes.sparse.read(bits));
    }

    std::vector<uint8_t> fine(width * height * channels);
    const size_t row = width * channels;
    const uint8_t* mean = coarse.data();
    for (size_t y = 0; y < height; y += 2) {
        for (size_t x = 0; x < width; x += 2) {
            std::array<int, 3> ofFirst{};
            for (size_t channel = 0; channel < channels; ++channel) {
                const bool isSparse = channels != 3 && channel == channels - 1;
                const WaveletCode& code = isSparse       ? codes.sparse
                                          : channel == 0 ? codes.first
                                                         : codes.relative;
                const int rounding = bits.take(1);
                std::array<int, 3> differences = isSparse ? std::array<int, 3>{} : ofFirst;
                for (int& difference : differences) difference += code.read(bits);
                if (channel == 0) ofFirst = differences;

                const auto [vertical, horizontal, diagonal] = differences;
                const int top = 2 * *mean + vertical;
                const int bottom = 2 * *mean++ - vertical;
                uint8_t* corner = &fine[y * row + x * channels + channel];
                corner[0] = static_cast<uint8_t>(((top + horizontal + diagonal) >> 1) + rounding);
                corner[channels] = static_cast<uint8_t>((top - horizontal - diagonal) >> 1);
                corner[row] = static_cast<uint8_t>((bottom + horizontal - diagonal) >> 1);
                corner[row + channels] = static_cast<uint8_t>((bottom - horizontal + diagonal) >> 1);
            }
        }
    }
    return fine;
}

}  // namespace

void decodeWavelets(base::ByteSpan data, uint32_t mipCount, assets::Pixels& pixels,
                    std::string_view sourceName) {
    const auto isPlain = [&](uint32_t mip) {
        return pixels.mipWidth(mip) == 1 || pixels.mipHeight(mip) == 1;
    };
    if (!std::has_single_bit(pixels.width) || !std::has_single_bit(pixels.height) || !isPlain(mipCount - 1)) {
        base::fail("{}: a wavelet image needs all its mips, and sides that are powers of two", sourceName);
    }
    // No value takes less than a bit. This keeps a small file from claiming much memory.
    if (pixels.faceSize(0) * pixels.faceCount > 8 * data.size()) base::fail("{}: cut short", sourceName);

    const size_t faces = pixels.faceCount;
    pixels.surfaces.resize(mipCount * faces);
    base::ByteReader reader{data, std::string{sourceName}};
    uint32_t mip = mipCount;
    for (; mip > 0 && isPlain(mip - 1); --mip) {
        for (size_t face = 0; face < faces; ++face) {
            const base::ByteSpan plain = reader.take(pixels.faceSize(mip - 1));
            pixels.surfaces[(mip - 1) * faces + face] = base::Bytes{std::vector(plain.begin(), plain.end())};
        }
    }
    WaveletBits bits{reader.take(reader.remaining())};
    while (mip-- > 0) {
        const WaveletLevel level{pixels.mipWidth(mip), pixels.mipHeight(mip),
                                 assets::surfaceSize(pixels.format, 1, 1)};
        for (size_t face = 0; face < faces; ++face) {
            const base::ByteSpan coarse = pixels.surfaces[(mip + 1) * faces + face].bytes();
            pixels.surfaces[mip * faces + face] =
                base::Bytes{refineLevel({coarse.begin(), coarse.end()}, level, bits)};
            if (bits.ranOut()) base::fail("{}: cut short in mip {}", sourceName, mip);
        }
    }
}

}  // namespace oiw::formats
