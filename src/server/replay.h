// A recorded match: the input of every tick, which the same rules can run again, and snapshots, which need no
// rules to be shown. docs/formats.md has the file's layout.
#pragma once

#include <future>
#include <optional>

#include "base/byte_reader.h"
#include "base/files.h"
#include "net/other_gun.h"
#include "sim/content_hash.h"
#include "sim/world.h"

namespace oiw::server {

struct ReplayHeader {
    std::string map;  // as the command line named them
    std::string mod;
    sim::Mode mode = sim::Mode::TeamDeathmatch;
    uint64_t seed = 0;
    std::vector<std::string> weapons;  // what weapon numbers stand for
    int rules = sim::rulesVersion;     // only these can run the input again
    sim::ContentHashes content;        // and only on this; version 1 has none
    bool developer = false;            // the scripts' developer blocks ran
    // What came into the weapons' spare places. A writer takes each by itself, when it comes.
    std::vector<net::OtherGun> guns;
};

// Up to a second of the match.
struct ReplayPiece {
    static constexpr size_t maxTicks = 1000 / sim::tickMs;

    std::vector<sim::TickInput> inputs;
    std::vector<sim::Snapshot> snapshots;  // each with the events since the one before
    uint64_t hash = 0;                     // of the world after the last input
};

// Each piece reaches the file as it is completed, so a killed process loses a second at most.
class ReplayWriter {
public:
    ReplayWriter(const base::Path& path, const ReplayHeader& header);
    // Into a temporary file, which is gone with the writer or the process.
    explicit ReplayWriter(const ReplayHeader& header);
    // Goes on from a copy of all that `other` has.
    ReplayWriter(const base::Path& path, const ReplayWriter& other);
    ReplayWriter(const ReplayWriter&) = delete;
    ReplayWriter& operator=(const ReplayWriter&) = delete;
    ~ReplayWriter() = default;

    // `world` and `snapshot` are what `input` led to.
    void add(const sim::TickInput& input, const sim::World& world, const sim::Snapshot& snapshot);
    void add(const net::OtherGun& gun);
    // Writes the ticks that are left.
    void finish(const sim::World& world, const sim::Snapshot& snapshot);

private:
    void keep(const sim::Snapshot& snapshot);
    void writePiece(const sim::World& world);
    void writeHeader(const ReplayHeader& header);
    void writeBlock(base::ByteSpan content, uint32_t mark = 0) const;
    void write(base::ByteSpan bytes) const;

    std::string name_;
    base::File file_;
    ReplayPiece piece_;
    std::vector<sim::Event> events_;
    // Packing a piece takes longer than a frame may, so another thread does it. It uses `file_`.
    std::shared_future<void> writing_;
};

class ReplayReader {
public:
    // Throws for anything but a replay of this version or an earlier one.
    ReplayReader(base::Bytes file, const std::string& sourceName);

    const ReplayHeader& header() const { return header_; }

    // Nothing at the end, or where the file was cut off. Throws for a damaged piece.
    std::optional<ReplayPiece> next();
    bool wasCutOff() const { return wasCutOff_; }
    const std::string& name() const { return reader_.source(); }

    // In place of `next`: where each piece starts, up to a cut or damage, and the piece at such a place.
    std::vector<size_t> findPieces();
    ReplayPiece pieceAt(size_t offset, size_t turretCount) const;

private:
    struct Block {
        base::ByteSpan packed;
        uint32_t size = 0;
        bool isGun = false;
    };

    static std::optional<Block> takeBlock(base::ByteReader& reader);
    std::optional<Block> nextBlock();
    void readGuns();
    base::Bytes inflate(const Block& block) const;
    ReplayPiece decode(const Block& block, size_t turretCount) const;

    base::Bytes file_;
    base::ByteReader reader_;
    uint32_t version_ = 0;
    ReplayHeader header_;
    bool wasCutOff_ = false;
};

}  // namespace oiw::server
