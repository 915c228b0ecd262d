// The inflated contents of a fastfile: sizes, then one struct after another, depth first, with no
// lengths in between. Reading checks the stream against a layout and links it where it lies;
// writing turns linked memory back into a stream.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/error.h"
#include "formats/zone/layout.h"

namespace oiw::formats::zone {

// A zone's structs in one buffer, where each pointer holds the position of its data, or 0.
struct LinkedZone {
    struct Asset {
        const Type* type = nullptr;
        uint32_t position = 0;
    };
    const Layout* layout = nullptr;
    std::span<const uint8_t> memory;
    uint32_t root = 0;          // The position of the `Contents` struct.
    uint32_t externalSize = 0;  // Bytes of the images and sounds that it loads from files.
    std::vector<Asset> assets;  // In the order in which they finish loading; set by reading.
};

// The bytes at a stream's start that its own size field does not count.
uint32_t streamHeaderSize(const Layout& layout);

// Where in a stream something is.
struct Location {
    std::string kind;  // of the asset; empty outside of any
    std::string name;  // empty where it has not been read yet
    size_t offset = 0;
};

class StreamError : public base::Error {
public:
    StreamError(std::string_view message, Location where) : Error{message}, location{std::move(where)} {}
    Location location;
};

using AssetTrace = std::function<void(const Location&)>;

// Rewrites the pointers in `stream`, to which the result then refers. Throws a StreamError unless
// each pointer, count and script string is in range, the stream ends with its last asset, and each
// block comes to its declared size. `trace` hears of each asset when it is complete.
LinkedZone readStream(const Layout& layout, std::span<uint8_t> stream, const AssetTrace& trace = {});

// Data that several shareable pointers lead to is written once.
std::vector<uint8_t> writeStream(const LinkedZone& zone);

}  // namespace oiw::formats::zone
