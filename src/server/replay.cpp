#include "server/replay.h"

#include <cerrno>
#include <limits>
#include <utility>

#include "base/log.h"
#include "base/text.h"
#include "formats/zlib_stream.h"
#include "server/replay_version1.h"
#include "sim/schema.h"

namespace oiw::server {
namespace {

using base::Is;
namespace schema = sim::schema;

constexpr std::string_view replayMagic = "OIW3PLAY";
constexpr uint32_t replayVersion = 5;
constexpr sim::Tick ticksPerSnapshot = 5;
constexpr size_t maxBlockBytes = size_t{64} << 20;
constexpr uint32_t gunMark = 1U << 31;  // in the size of a block
constexpr size_t maxTextBytes = 4095;
constexpr size_t maxEntries = 4095;  // in each list of a tick's input
constexpr float anyReal = std::numeric_limits<float>::max();

void describeHeader(auto& codec, Is<ReplayHeader> auto& header, uint32_t version) {
    codec.text(header.map, maxTextBytes);
    codec.text(header.mod, maxTextBytes);
    codec.choice(header.mode, version >= 2 ? sim::Mode::Sabotage : sim::Mode::TeamDeathmatch);
    codec.bits64(header.seed);
    codec.list(header.weapons, sim::maxWeapons, [&](auto& name) { codec.text(name, maxTextBytes); });
    if (version == 1) return;
    codec.integer(header.rules, 0, UINT16_MAX);
    codec.bits64(header.content.map);
    codec.bits64(header.content.weapons);
    if (version >= 3) codec.flag(header.developer);
}

void describeInput(auto& codec, Is<sim::TickInput> auto& input, const schema::Context& context) {
    const auto slot = [&](auto& number) { codec.integer(number, 0, UINT8_MAX); };
    codec.optional(input.limits, [&](auto& limits) { schema::describe(codec, limits); });
    codec.optional(input.tuning, [&](auto& tuning) { schema::describe(codec, tuning); });
    codec.optional(input.layout, [&](auto& layout) { schema::describe(codec, layout, anyReal); });
    codec.list(input.addedSpawns, maxEntries, [&](auto& point) { schema::describe(codec, point, anyReal); });
    codec.list(input.leaves, maxEntries, slot);
    codec.list(input.joins, maxEntries, [&](auto& join) {
        slot(join.slot);
        codec.text(join.name, sim::maxNameBytes);
        codec.flag(join.bot);
        codec.optional(join.team, [&](auto& team) { codec.choice(team, sim::Team::Axis); });
        codec.flag(join.spectator);
        codec.optional(join.loadout, [&](auto& loadout) { schema::describe(codec, loadout, context); });
    });
    codec.list(input.classChoices, maxEntries, [&](auto& choice) {
        slot(choice.slot);
        schema::describe(codec, choice.loadout, context);
    });
    codec.list(input.teamChoices, maxEntries, [&](auto& choice) {
        slot(choice.slot);
        codec.choice(choice.team, sim::Allegiance::Any);
    });
    codec.list(input.teleports, maxEntries, [&](auto& order) {
        slot(order.slot);
        schema::reals(codec, order.eye, anyReal);
        codec.real(order.view.pitch, -anyReal, anyReal);
        codec.real(order.view.yaw, -anyReal, anyReal);
    });
    codec.list(input.gives, maxEntries, [&](auto& order) {
        slot(order.slot);
        codec.integer(order.weapon, 0, UINT16_MAX);
    });
    codec.list(input.streaks, maxEntries, [&](auto& order) {
        slot(order.slot);
        codec.choice(order.streak, sim::Streak::Helicopter);
    });
    codec.list(input.suicides, maxEntries, slot);
    codec.list(input.commands, maxEntries, [&](auto& order) {
        slot(order.slot);
        schema::describe(codec, order.command);
    });
    if (!context.scripted) return;
    codec.list(input.variables, maxEntries, [&](auto& variable) {
        schema::bytes(codec, variable.name, sim::maxVariableBytes);
        schema::bytes(codec, variable.value, sim::maxVariableBytes);
    });
    codec.list(input.menuResponses, maxEntries, [&](auto& chosen) { schema::describe(codec, chosen); });
    if (!context.careers) return;
    codec.list(input.introductions, maxEntries, [&](auto& introduction) {
        slot(introduction.slot);
        codec.text(introduction.name, sim::maxNameBytes);
        schema::describe(codec, introduction.card, context);
    });
}

void describePiece(auto& codec, Is<ReplayPiece> auto& piece, const schema::Context& context) {
    codec.list(piece.inputs, ReplayPiece::maxTicks,
               [&](auto& input) { describeInput(codec, input, context); });
    codec.list(piece.snapshots, ReplayPiece::maxTicks,
               [&](auto& view) { schema::describe(codec, view, context); });
    codec.bits64(piece.hash);
}

// A power cut can leave a file's end unwritten. No block ends in this many zeros.
base::ByteSpan withoutBlankTail(base::ByteSpan file) {
    constexpr size_t shortest = 16;
    const size_t written = base::asText(file).find_last_not_of('\0') + 1;
    return file.size() - written >= shortest ? file.first(written) : file;
}

}  // namespace

ReplayWriter::ReplayWriter(const base::Path& path, const ReplayHeader& header) : name_{path.string()} {
    base::writeFile(path, {});
    file_.reset(base::openFile(name_, "a+b"));
    writeHeader(header);
}

ReplayWriter::ReplayWriter(const ReplayHeader& header) : name_{"a temporary file"}, file_{std::tmpfile()} {
    writeHeader(header);
}

ReplayWriter::ReplayWriter(const base::Path& path, const ReplayWriter& other)
    : name_{path.string()},
      file_{base::openFile(name_, "w+b")},
      piece_{other.piece_},
      events_{other.events_} {
    if (other.writing_.valid()) other.writing_.get();
    std::FILE* source = other.file_.get();
    std::vector<uint8_t> chunk(size_t{1} << 16);
    bool isRead = std::fseek(source, 0, SEEK_SET) == 0;
    try {
        while (isRead && std::feof(source) == 0) {
            write(std::span{chunk}.first(std::fread(chunk.data(), 1, chunk.size(), source)));
            isRead = std::ferror(source) == 0;
        }
    } catch (const base::Error&) {
        static_cast<void>(std::fseek(source, 0, SEEK_END));
        throw;
    }
    if (std::fseek(source, 0, SEEK_END) != 0 || !isRead) base::fail("{}: cannot read it again", other.name_);
}

void ReplayWriter::writeHeader(const ReplayHeader& header) {
    std::vector<uint8_t> start;
    base::appendBytes(start, base::asBytes(replayMagic));
    base::appendValue(start, replayVersion);
    write(start);
    base::BitWriter writer;
    describeHeader(writer, header, replayVersion);
    writeBlock(std::move(writer).finish());
}

void ReplayWriter::add(const sim::TickInput& input, const sim::World& world, const sim::Snapshot& snapshot) {
    sim::TickInput& kept = piece_.inputs.emplace_back(input);
    for (sim::Join& join : kept.joins) join.name = sim::cleanName(join.name);
    for (auto& [slot, name, card] : kept.introductions) {
        if (!name.empty()) name = sim::cleanName(name);
        card = sim::cleanCard(card);
    }
    events_.insert(events_.end(), snapshot.events.begin(), snapshot.events.end());
    if (world.tick % ticksPerSnapshot == 0) keep(snapshot);
    if (piece_.inputs.size() == ReplayPiece::maxTicks) writePiece(world);
}

void ReplayWriter::add(const net::OtherGun& gun) {
    if (writing_.valid()) writing_.get();
    base::BitWriter writer;
    net::describeGun(writer, gun);
    writeBlock(std::move(writer).finish(), gunMark);
}

void ReplayWriter::keep(const sim::Snapshot& snapshot) {
    const auto last = events_.begin() + std::min<ptrdiff_t>(std::ssize(events_), schema::maxEventsInSnapshot);
    piece_.snapshots.emplace_back(snapshot).events.assign(events_.begin(), last);
    events_.erase(events_.begin(), last);
}

void ReplayWriter::finish(const sim::World& world, const sim::Snapshot& snapshot) {
    if (!piece_.inputs.empty()) {
        if (world.tick % ticksPerSnapshot != 0) keep(snapshot);
        writePiece(world);
    }
    if (writing_.valid()) writing_.get();
}

void ReplayWriter::writePiece(const sim::World& world) {
    piece_.hash = sim::stateHash(world);
    if (writing_.valid()) writing_.get();
    writing_ = std::async(std::launch::async,
                          [this, piece = std::exchange(piece_, {}), weapons = world.level->weapons.size()] {
                              base::BitWriter writer;
                              describePiece(writer, piece, {.weaponCount = weapons, .locks = false});
                              writeBlock(std::move(writer).finish());
                          });
}

void ReplayWriter::writeBlock(base::ByteSpan content, uint32_t mark) const {
    const std::vector<uint8_t> packed = formats::deflateStream(content, formats::Effort::Quick);
    std::vector<uint8_t> block;
    base::appendValue(block, static_cast<uint32_t>(packed.size()));
    base::appendValue(block, static_cast<uint32_t>(content.size()) | mark);
    base::appendBytes(block, packed);
    write(block);
}

void ReplayWriter::write(base::ByteSpan bytes) const {
    if (!file_ || std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
        std::fflush(file_.get()) != 0)
        base::fail("{}: cannot write: {}", name_, std::generic_category().message(errno));
}

ReplayReader::ReplayReader(base::Bytes file, const std::string& sourceName)
    : file_{std::move(file)}, reader_{withoutBlankTail(file_.bytes()), sourceName} {
    if (!base::asText(file_.bytes()).starts_with(replayMagic))
        base::fail("{}: not an OpenIW3 replay", sourceName);
    reader_.take(replayMagic.size());
    version_ = reader_.read<uint32_t>();
    if (version_ < 1 || version_ > replayVersion)
        base::fail("{}: a replay of version {}, and this release knows 1 to {}", sourceName, version_,
                   replayVersion);
    if (version_ == 1) header_.rules = 1;
    const auto block = nextBlock();
    if (!block) reader_.fail("cut off before the match starts");
    const base::Bytes content = inflate(*block);
    base::BitReader bits{content.bytes(), sourceName};
    describeHeader(bits, header_, version_);
    bits.finish();
    if (header_.weapons.empty()) reader_.fail("it names no weapon");
    readGuns();
}

// Damage among the pieces is met again when they are played.
void ReplayReader::readGuns() {
    std::vector<Block> blocks;
    try {
        for (base::ByteReader ahead = reader_; const auto block = takeBlock(ahead);) {
            if (block->isGun) blocks.push_back(*block);
        }
    } catch (const base::Error& error) {
        base::logDebug("{}", error.what());
    }
    if (blocks.size() > header_.weapons.size()) reader_.fail("it has more guns than places for them");
    for (const Block& block : blocks) {
        const base::Bytes content = inflate(block);
        base::BitReader bits{content.bytes(), name()};
        net::describeGun(bits, header_.guns.emplace_back());
        bits.finish();
    }
}

std::optional<ReplayPiece> ReplayReader::next() {
    const auto block = nextBlock();
    if (!block) return std::nullopt;
    return decode(*block, sim::maxTurrets);
}

std::vector<size_t> ReplayReader::findPieces() {
    std::vector<size_t> offsets;
    try {
        for (size_t offset = reader_.position(); const auto block = nextBlock();
             offset = reader_.position()) {
            inflate(*block);
            offsets.push_back(offset);
        }
    } catch (const base::Error& error) {
        if (offsets.empty()) throw;
        base::logWarning("{}; showing the {} s before it", error.what(), offsets.size());
    }
    return offsets;
}

ReplayPiece ReplayReader::pieceAt(size_t offset, size_t turretCount) const {
    base::ByteReader reader{file_.bytes(), name()};
    reader.take(offset);
    auto block = takeBlock(reader);
    while (block && block->isGun) block = takeBlock(reader);
    if (!block) reader.fail("no piece starts here");
    return decode(*block, turretCount);
}

ReplayPiece ReplayReader::decode(const Block& block, size_t turretCount) const {
    const base::Bytes content = inflate(block);
    ReplayPiece piece;
    base::BitReader bits{content.bytes(), name()};
    if (version_ == 1) {
        piece = readPieceOfVersion1(bits, header_.weapons.size());
    } else {
        describePiece(bits, piece,
                      {.weaponCount = header_.weapons.size(),
                       .turretCount = turretCount,
                       .scripted = version_ >= 3,
                       .careers = version_ >= 4,
                       .laterArms = version_ >= 5,
                       .locks = false});
    }
    bits.finish();
    return piece;
}

// Nothing where the file stops short of the block's end.
std::optional<ReplayReader::Block> ReplayReader::takeBlock(base::ByteReader& reader) {
    using Sizes = std::array<uint32_t, 2>;
    if (reader.remaining() < sizeof(Sizes)) return std::nullopt;
    const auto [packedSize, marked] = reader.read<Sizes>();
    const uint32_t size = marked & ~gunMark;
    if (std::max(packedSize, size) > maxBlockBytes) reader.fail("a block is above {} bytes", maxBlockBytes);
    if (reader.remaining() < packedSize) return std::nullopt;
    return Block{reader.take(packedSize), size, size != marked};
}

std::optional<ReplayReader::Block> ReplayReader::nextBlock() {
    while (!wasCutOff_ && reader_.remaining() != 0) {
        const auto block = takeBlock(reader_);
        wasCutOff_ = !block;
        if (block && !block->isGun) return block;
    }
    return std::nullopt;
}

base::Bytes ReplayReader::inflate(const Block& block) const {
    auto content = formats::inflateStream(block.packed, block.size);
    if (!content)
        base::fail("{}: the compressed data is damaged (at byte {})", name(),
                   block.packed.data() - file_.bytes().data());
    return std::move(*content);
}

}  // namespace oiw::server
