#include "base/bit_codec.h"

#include <algorithm>
#include <cmath>

namespace oiw::base {
namespace {

// Up to seven bits wait for their byte, and they share a 64-bit word with the next value.
constexpr int widestValue = 56;

int bitsForRange(int64_t low, int64_t high) {
    return static_cast<int>(std::bit_width(static_cast<uint64_t>(high - low)));
}

int64_t nearestStep(float value, float step) {
    return static_cast<int64_t>(std::floor(value / step + 0.5F));
}

bool isPrintable(std::string_view text) {
    return std::ranges::none_of(text, [](unsigned char letter) { return letter < 0x20 || letter == 0x7F; });
}

// False for a NaN.
bool isWithin(float value, float low, float high) {
    return value >= low && value <= high;
}

}  // namespace

void BitWriter::writeBits(uint64_t value, int count) {
    OIW_ASSERT(count <= widestValue);
    pending_ |= value << pendingCount_;
    for (pendingCount_ += count; pendingCount_ >= 8; pendingCount_ -= 8) {
        bytes_.push_back(static_cast<uint8_t>(pending_));
        pending_ >>= 8;
    }
}

void BitWriter::writeInteger(int64_t value, int64_t low, int64_t high) {
    if (value < low || value > high) fail("cannot encode {}: outside {} to {}", value, low, high);
    writeBits(static_cast<uint64_t>(value - low), bitsForRange(low, high));
}

void BitWriter::bits64(const uint64_t& value) {
    writeBits(value & 0xFFFFFFFF, 32);
    writeBits(value >> 32, 32);
}

void BitWriter::real(const float& value, float low, float high) {
    if (!isWithin(value, low, high)) fail("cannot encode {}: outside {} to {}", value, low, high);
    writeBits(std::bit_cast<uint32_t>(value), 32);
}

void BitWriter::coarse(const float& value, float low, float high, float step) {
    if (!isWithin(value, low, high)) fail("cannot encode {}: outside {} to {}", value, low, high);
    writeInteger(nearestStep(value, step), nearestStep(low, step), nearestStep(high, step));
}

void BitWriter::text(const std::string& value, size_t maxBytes) {
    if (!isPrintable(value)) fail("cannot encode '{}': it has control characters", value);
    integer(value.size(), 0, static_cast<int64_t>(maxBytes));
    for (const char letter : value) writeBits(static_cast<uint8_t>(letter), 8);
}

std::vector<uint8_t> BitWriter::finish() && {
    if (pendingCount_ > 0) bytes_.push_back(static_cast<uint8_t>(pending_));
    return std::move(bytes_);
}

uint64_t BitReader::readBits(int count) {
    OIW_ASSERT(count <= widestValue);
    for (; pendingCount_ < count; pendingCount_ += 8) {
        if (position_ == bytes_.size()) fail("cut short");
        pending_ |= uint64_t{bytes_[position_++]} << pendingCount_;
    }
    const uint64_t value = pending_ & ((uint64_t{1} << count) - 1);
    pending_ >>= count;
    pendingCount_ -= count;
    return value;
}

int64_t BitReader::readInteger(int64_t low, int64_t high) {
    const int64_t value = low + static_cast<int64_t>(readBits(bitsForRange(low, high)));
    if (value > high) fail(fmt::format("{} is outside {} to {}", value, low, high));
    return value;
}

void BitReader::bits64(uint64_t& value) {
    value = readBits(32);
    value |= readBits(32) << 32;
}

void BitReader::real(float& value, float low, float high) {
    value = std::bit_cast<float>(static_cast<uint32_t>(readBits(32)));
    if (!isWithin(value, low, high)) fail(fmt::format("{} is outside {} to {}", value, low, high));
}

void BitReader::coarse(float& value, float low, float high, float step) {
    value = static_cast<float>(readInteger(nearestStep(low, step), nearestStep(high, step))) * step;
}

void BitReader::text(std::string& value, size_t maxBytes) {
    value.resize(static_cast<size_t>(readInteger(0, static_cast<int64_t>(maxBytes))));
    for (char& letter : value) letter = static_cast<char>(readBits(8));
    if (!isPrintable(value)) fail("text with control characters");
}

void BitReader::finish() const {
    if (position_ != bytes_.size()) fail("data after the end");
}

void BitReader::fail(std::string_view cause) const {
    base::fail("{}: {} (at byte {})", source_, cause, position_);
}

}  // namespace oiw::base
