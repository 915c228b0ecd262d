// A replay file, and the input as the content of one of its blocks, where no checksum guards it.
#include "server/replay.h"

#include "base/bit_codec.h"
#include "empty_level.h"
#include "formats/zlib_stream.h"
#include "server/recording.h"

namespace {

namespace base = oiw::base;

void appendBlock(std::vector<uint8_t>& file, base::ByteSpan content, uint32_t mark = 0) {
    const std::vector<uint8_t> packed = oiw::formats::deflateStream(content, oiw::formats::Effort::Quick);
    base::appendValue(file, static_cast<uint32_t>(packed.size()));
    base::appendValue(file, static_cast<uint32_t>(content.size()) | mark);
    base::appendBytes(file, packed);
}

std::vector<uint8_t> replayAround(base::ByteSpan piece, uint32_t mark) {
    std::vector<uint8_t> file{'O', 'I', 'W', '3', 'P', 'L', 'A', 'Y', 1, 0, 0, 0};
    base::BitWriter header;
    header.text("", 4095);
    header.text("", 4095);
    header.bits64(1);
    header.integer(1, 0, oiw::sim::maxWeapons);
    header.text("", 4095);
    appendBlock(file, std::move(header).finish());
    appendBlock(file, piece, mark);
    return file;
}

void seekReplay(std::vector<uint8_t> file) {
    try {
        oiw::server::Recording recording{{base::Bytes{std::move(file)}, "fuzz"}, emptyLevel()};
        recording.piece(recording.pieceOf(recording.lastTick() / 2));
    } catch (const base::Error&) {
        // Refusing bad input is the right answer.
    }
}

void runReplay(std::vector<uint8_t> file) {
    seekReplay(file);
    try {
        oiw::server::ReplayReader reader{base::Bytes{std::move(file)}, "fuzz"};
        oiw::sim::World world{emptyLevel(), 1};
        while (const auto piece = reader.next()) {
            for (const oiw::sim::TickInput& input : piece->inputs) oiw::sim::step(world, input);
            oiw::sim::stateHash(world);
        }
    } catch (const base::Error&) {
        // Refusing bad input is the right answer.
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    runReplay({data, data + size});
    constexpr uint32_t gunMark = 1U << 31;
    for (const uint32_t mark : {0U, gunMark}) runReplay(replayAround({data, size}, mark));
    return 0;
}
