#include "formats/zone/container.h"

#include <algorithm>
#include <array>
#include <new>

#define ZLIB_CONST
#include <zlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "base/byte_reader.h"
#include "formats/zlib_stream.h"
#include "formats/zone/games.h"
#include "formats/zone/stream.h"
#include "formats/zone/walker.h"

namespace oiw::formats::zone {
namespace {

constexpr std::string_view unsignedMagic = "IWffu100";
constexpr std::string_view signedMagic = "IWff0100";
constexpr std::string_view signatureMagic = "IWffs100";
constexpr auto cod4Version = static_cast<uint32_t>(Game::Cod4);

std::string_view laterGameOfVersion(uint32_t version) {
    switch (version) {
    case static_cast<uint32_t>(Game::ModernWarfare2): return "Modern Warfare 2";
    case static_cast<uint32_t>(Game::WorldAtWar): return "World at War";
    case static_cast<uint32_t>(Game::BlackOps): return "Black Ops";
    default: return {};
    }
}

Game checkFileHeader(base::ByteSpan file, Accept accept) {
    const std::string_view magic = base::asText(file).substr(0, unsignedMagic.size());
    if (!unsignedMagic.starts_with(magic) && !signedMagic.starts_with(magic)) {
        base::fail("not a fastfile: it does not start with {}", unsignedMagic);
    }
    if (file.size() < fileHeaderSize) base::fail("truncated: only {} bytes", file.size());
    uint32_t version = 0;
    std::memcpy(&version, &file[magic.size()], sizeof version);
    const std::string_view laterGame = laterGameOfVersion(version);
    if (!laterGame.empty() && accept == Accept::Cod4) {
        base::fail("a zone of {} (version {}), not of Call of Duty 4", laterGame, version);
    }
    if (laterGame.empty() && version != cod4Version) {
        base::fail("a zone of another game or platform: version {}, where Call of Duty 4 for PC has {}",
                   version, cod4Version);
    }
    const auto game = static_cast<Game>(version);
    if (magic == signedMagic && game != Game::ModernWarfare2) {
        base::fail("a signed zone; only unsigned ones ({}) can be read", unsignedMagic);
    }
    return game;
}

// A signed zone comes in chunks: one with the signature, then groups that each start with a chunk of hashes.
base::Bytes withoutSignature(base::ByteSpan chunks) {
    constexpr size_t chunkSize = 0x2000;
    constexpr size_t groupSize = 256 * chunkSize;
    if (!signatureMagic.starts_with(base::asText(chunks).substr(0, signatureMagic.size()))) {
        base::fail("corrupt: its signature does not start with {}", signatureMagic);
    }
    std::vector<uint8_t> packed;
    packed.reserve(chunks.size());
    for (size_t start = 2 * chunkSize; start < chunks.size(); start += groupSize + chunkSize) {
        base::appendBytes(packed, chunks.subspan(start, std::min(groupSize, chunks.size() - start)));
    }
    return base::Bytes{std::move(packed)};
}

struct Unwrapped {
    Envelope envelope;
    base::Bytes packed;  // the zlib stream
};

// Takes a file or its start.
Unwrapped unwrapZone(base::ByteSpan file, Accept accept) {
    Envelope envelope{.game = checkFileHeader(file, accept)};
    base::ByteSpan rest = file.subspan(fileHeaderSize);
    if (envelope.game == Game::ModernWarfare2) {
        if (rest.size() < envelope.stamp.size()) base::fail("truncated: only {} bytes", file.size());
        std::memcpy(envelope.stamp.data(), rest.data(), envelope.stamp.size());
        rest = rest.subspan(envelope.stamp.size());
    }
    const bool isSigned = base::asText(file).starts_with(signedMagic);
    return {envelope, isSigned ? withoutSignature(rest) : base::Bytes{nullptr, rest}};
}

// Inflates round and round into `out` until `done(bytes so far)`, and returns zlib's last status.
template <typename Done>
int inflateInSteps(base::ByteSpan packed, std::span<uint8_t> out, Done done) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = Z_OK;
    while (status == Z_OK && !done(stream.total_out)) {
        stream.next_out = out.data() + stream.total_out % out.size();
        stream.avail_out = static_cast<uInt>(out.size() - stream.total_out % out.size());
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    return status;
}

// zlib, unlike libdeflate, tells input that ends early from input that is wrong.
[[noreturn]] void failToInflate(int zlibStatus) {
    if (zlibStatus == Z_BUF_ERROR) base::fail("truncated: the compressed data ends early");
    if (zlibStatus == Z_OK || zlibStatus == Z_STREAM_END) {
        base::fail("corrupt: the data is not of the size that it declares");
    }
    base::fail("corrupt: the compressed data is damaged");
}

// libdeflate wants all of its output buffer at once. Its size is the first word of that output, which only
// zlib can stop after.
size_t declaredSize(base::ByteSpan packed, Game game) {
    std::array<uint8_t, 4> word{};
    const int status = inflateInSteps(packed, word, [&](size_t written) { return written >= word.size(); });
    if (status != Z_OK) failToInflate(status);
    const size_t size = size_t{std::bit_cast<uint32_t>(word)} + streamHeaderSize(layoutOf(game));
    if (size > maxStreamSize) base::fail("too large: it declares {} bytes, limit {}", size, maxStreamSize);
    return size;
}

// Left untouched, and so not yet paid for. A large buffer asks for huge pages: faulting it in 4 KiB at a time
// makes the whole load about a seventh slower.
InflatedZone allocateZone(size_t size) {
    constexpr size_t hugePage = size_t{2} << 20;
    const bool isLarge = size >= hugePage;
    const std::align_val_t alignment{isLarge ? hugePage : alignof(std::max_align_t)};
    const size_t capacity = isLarge ? (size + hugePage - 1) / hugePage * hugePage : size;
    const std::shared_ptr<void> owner{::operator new(capacity, alignment),
                                      [alignment](void* memory) { ::operator delete(memory, alignment); }};
#ifdef __linux__
    if (isLarge) madvise(owner.get(), capacity, MADV_HUGEPAGE);
#endif
    return {owner, {static_cast<uint8_t*>(owner.get()), size}};
}

size_t checkedSize(const Unwrapped& zone, size_t fileSize) {
    if (fileSize > maxStreamSize) base::fail("too large: {} bytes, limit {}", fileSize, maxStreamSize);
    const size_t size = declaredSize(zone.packed.bytes(), zone.envelope.game);
    if (size > freelyInflatedSize && size / maxInflationRatio > fileSize) {
        base::fail("too large: it declares {} bytes, and above {} the limit is {} times the file's own {}",
                   size, freelyInflatedSize, maxInflationRatio, fileSize);
    }
    return size;
}

}  // namespace

size_t checkZoneStart(base::ByteSpan start, size_t fileSize, Accept accept) {
    return checkedSize(unwrapZone(start, accept), fileSize);
}

base::Bytes readZoneFile(const base::Path& path, Accept accept) {
    std::error_code unreadable;
    const size_t size = std::filesystem::file_size(path, unreadable);
    if (unreadable || size <= zoneStartSize) return base::readFile(path);
    const std::vector<uint8_t> start = base::readFileStart(path, zoneStartSize);
    try {
        checkZoneStart(start, size, accept);
    } catch (const base::Error& error) {
        base::fail("{}: {}", path.string(), error.what());
    }
    const InflatedZone buffer = allocateZone(size);
    base::readFileInto(path, buffer.bytes);
    return {buffer.owner, buffer.bytes};
}

InflatedZone inflateZone(base::ByteSpan file, Accept accept) {
    const Unwrapped unwrapped = unwrapZone(file, accept);
    const size_t size = checkedSize(unwrapped, file.size());
    const base::ByteSpan packed = unwrapped.packed.bytes();

    constexpr size_t bestRatio = 1032;  // that the deflate format can reach
    if (size / bestRatio <= packed.size()) {
        InflatedZone zone = allocateZone(size);
        zone.envelope = unwrapped.envelope;
        if (inflateStreamInto(packed, zone.bytes)) return zone;
    }
    std::vector<uint8_t> scratch(size_t{1} << 16);
    failToInflate(inflateInSteps(packed, scratch, [&](size_t written) { return written > size; }));
}

std::vector<uint8_t> deflateZone(base::ByteSpan stream, const Envelope& envelope) {
    std::vector<uint8_t> file;
    base::appendBytes(file, base::asBytes(unsignedMagic));
    base::appendValue(file, static_cast<uint32_t>(envelope.game));
    if (envelope.game == Game::ModernWarfare2) base::appendBytes(file, envelope.stamp);
    base::appendBytes(file, deflateStream(stream));
    return file;
}

}  // namespace oiw::formats::zone
