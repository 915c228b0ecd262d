// One message from a CoD4 server. Single bits are packed into a byte of their own, which is taken from the
// stream when its first bit is needed; whole bytes follow it, wherever that byte's bits have got to.
#pragma once

#include <string>
#include <vector>

#include "base/bulk.h"

namespace oiw::formats {

inline constexpr size_t maxDemoMessageBytes = size_t{2} << 20;

// Undoes the game's fixed Huffman code. The padding of the last byte may give a byte more.
void expandDemoMessage(base::ByteSpan packed, std::vector<uint8_t>& plain);

// Throws a base::Error, which names no file, when it is read past its end.
class DemoMessage {
public:
    explicit DemoMessage(base::ByteSpan bytes) : bytes_{bytes} {}

    bool atEnd() const { return next_ == bytes_.size(); }

    uint32_t byte() {
        if (atEnd()) overrun();
        return bytes_[next_++];
    }
    bool bit() {
        if (spareBits_ <= 1) spareBits_ = byte() | 0x100;
        const bool set = (spareBits_ & 1) != 0;
        spareBits_ >>= 1;
        return set;
    }
    // All of these have the lowest part first.
    uint32_t bits(int count);
    uint32_t bytes(int count);
    // The odd bits, and then whole bytes.
    uint32_t number(int width);
    std::string text();

private:
    [[noreturn]] static void overrun();

    base::ByteSpan bytes_;
    size_t next_ = 0;
    uint32_t spareBits_ = 0;  // under a leading 1
};

}  // namespace oiw::formats
