#include "formats/bsp/lumps.h"

#include "base/byte_reader.h"

namespace oiw::formats::bsp {

Lumps::Lumps(const base::Bytes& file, std::string_view sourceName) : sourceName_{sourceName} {
    constexpr uint32_t cod4Version = 22;
    constexpr uint32_t maxLumps = 100;
    struct Entry {
        uint32_t type;
        uint32_t size;
    };

    if (!base::asText(file.bytes()).starts_with("IBSP"))
        base::fail("{}: not a compiled map (.d3dbsp)", sourceName);
    base::ByteReader reader{file.bytes(), sourceName_};
    reader.take(4);
    if (const auto version = reader.read<uint32_t>(); version != cod4Version)
        base::fail("{}: map version {} is of another game; CoD4's is {}", sourceName, version, cod4Version);
    const auto lumpCount = reader.read<uint32_t>();
    checks().limit("lumps", lumpCount, maxLumps);

    std::vector<Entry> entries(lumpCount);
    for (Entry& entry : entries) entry = reader.read<Entry>();
    for (const auto [type, size] : entries) {
        reader.take((4 - reader.position() % 4) % 4);
        const size_t start = reader.position();
        reader.take(size);
        if (type < lumps_.size() && lumps_[type].empty()) lumps_[type] = file.slice(start, size);
    }
}

size_t Lumps::count(Lump lump, size_t recordSize) const {
    const size_t size = bytes(lump).size();
    if (size % recordSize != 0) {
        base::fail("{}: lump {} has {} bytes, which is no multiple of {}", sourceName_,
                   static_cast<int>(lump), size, recordSize);
    }
    return size / recordSize;
}

}  // namespace oiw::formats::bsp
