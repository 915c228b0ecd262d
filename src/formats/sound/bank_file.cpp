#include "formats/sound/bank_file.h"

#include <algorithm>

#include "base/byte_reader.h"
#include "formats/sound/adpcm.h"
#include "formats/sound/cut_wav.h"
#include "formats/sound/sound.h"
#include "formats/sound/wma.h"

namespace oiw::formats {
namespace {

struct BankFileHeader {
    uint32_t version;
    uint32_t frameCount;
    uint32_t rate;
    uint32_t channels;
    uint32_t headerSize;  // with its padding
    uint32_t blockSize;
    uint32_t bufferSize;
    uint32_t format;
    uint32_t speakers;
    uint32_t flags;
    uint32_t packetCount;
    uint32_t packetEnds;
    uint32_t size;
    uint32_t samples;
};
static_assert(sizeof(BankFileHeader) == 56);

// It has no magic. A RIFF file and an MP3 both start with a far larger number than its version.
bool startsAsBankFile(base::ByteSpan file) {
    return file.size() >= 4 && file[1] == 0 && file[2] == 0 && file[3] == 0 && file[0] != 0;
}

assets::LoadedSound readBankFile(const base::Bytes& file, std::string_view sourceName) {
    base::ByteReader reader{file.bytes(), std::string{sourceName}};
    const auto header = reader.read<BankFileHeader>();
    if (header.headerSize < sizeof header) reader.fail("its header cannot have {} bytes", header.headerSize);
    reader.take(header.headerSize - sizeof header);
    return bankedSound({header.format, header.rate, header.channels, header.packetCount},
                       file.slice(header.headerSize, std::min<size_t>(header.size, reader.remaining())),
                       std::string{sourceName});
}

}  // namespace

assets::LoadedSound bankedSound(const BankedFormat& header, base::Bytes data, std::string name) {
    struct Format {
        uint32_t encoding;
        uint32_t bits;
    };
    constexpr uint32_t adpcmBlockSize = 262;  // for each channel
    constexpr std::array<Format, 8> formats{
        {{1, 16}, {1, 24}, {1, 32}, {3, 32}, {0x166, 16}, {0x55, 0}, {wavAdpcm, 4}, {wavWma, 16}}};
    if (header.format >= formats.size()) base::fail("{}: there is no sound format {}", name, header.format);

    const auto [encoding, bits] = formats.at(header.format);
    const uint32_t blockSize = encoding == wavWma
                                   ? static_cast<uint32_t>(data.size()) / std::max(header.packetCount, 1U)
                                   : header.channels * (encoding == wavAdpcm ? adpcmBlockSize : bits / 8);
    return {std::move(name), encoding, header.rate, header.channels, bits, blockSize, std::move(data)};
}

assets::Samples decodeInstalledSound(const assets::LoadedSound& sound) {
    return sound.encoding == wavWma ? decodeWma(sound) : decodeSamples(sound);
}

std::optional<assets::LoadedSound> findUnplayable(const base::Bytes& file, std::string_view sourceName) {
    if (startsAsBankFile(file.bytes())) return readBankFile(file, sourceName);
    const std::string_view start = base::asText(file.bytes()).substr(0, 12);
    if (start.starts_with("RIFF") && start.ends_with("XWMA")) return readCutWav(file, sourceName);
    return std::nullopt;
}

base::Bytes asPlayableFile(const base::Bytes& file, std::string_view sourceName) {
    const std::optional<assets::LoadedSound> sound = findUnplayable(file, sourceName);
    return sound ? base::Bytes{writeWav(decodeInstalledSound(*sound))} : file;
}

}  // namespace oiw::formats
