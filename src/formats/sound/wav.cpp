// A WAV file is `RIFF`, a size and `WAVE`, then chunks: a tag, a size, and data padded to an even length.
#include <algorithm>
#include <cmath>
#include <optional>

#include "base/byte_reader.h"
#include "formats/sound/adpcm.h"
#include "formats/sound/cut_wav.h"
#include "formats/sound/sound.h"

namespace oiw::formats {
namespace {

constexpr uint16_t wavPcm = 1;
constexpr uint16_t wavFloat = 3;
constexpr uint16_t wavMp3 = 0x55;
constexpr uint16_t wavExtensible = 0xFFFE;  // the real tag comes later in the chunk
constexpr uint32_t maxSoundChannels = 8;
constexpr uint32_t maxSoundRate = 384'000;

struct WavFormat {
    uint16_t encoding;
    uint16_t channels;
    uint32_t rate;
    uint32_t bytesPerSecond;
    uint16_t blockSize;
    uint16_t bits;
};
static_assert(sizeof(WavFormat) == 16);

WavFormat readWavFormat(base::ByteSpan chunk, std::string_view sourceName) {
    base::ByteReader reader{chunk, fmt::format("{}: its format", sourceName)};
    auto format = reader.read<WavFormat>();
    if (format.encoding == wavExtensible) {
        reader.take(8);
        format.encoding = reader.read<uint16_t>();
    }
    return format;
}

int16_t toSample(const uint8_t* stored, size_t width, bool isFloat) {
    if (isFloat) {
        float value = 0;
        std::memcpy(&value, stored, sizeof value);
        return static_cast<int16_t>(std::isnan(value) ? 0
                                                      : std::lround(std::clamp(value, -1.0F, 1.0F) * 32767));
    }
    if (width == 1) return static_cast<int16_t>((stored[0] - 128) * 256);
    return static_cast<int16_t>(stored[width - 1] << 8 | stored[width - 2]);
}

assets::LoadedSound readWavChunks(const base::Bytes& file, std::string_view sourceName, bool mayBeCut) {
    base::ByteReader reader{file.bytes(), std::string{sourceName}};
    const std::string_view start = base::asText(reader.take(12));
    if (!start.starts_with("RIFF") || !(start.ends_with("WAVE") || start.ends_with("XWMA")))
        base::fail("{}: not a WAV file", sourceName);

    std::optional<WavFormat> format;
    std::optional<base::Bytes> data;
    while ((!format || !data) && reader.remaining() >= 8) {
        const std::string_view tag = base::asText(reader.take(4));
        size_t size = reader.read<uint32_t>();
        // Programs that record to a pipe cannot go back to fill in the size.
        if (tag == "data" && (size >= 0x7FFF0000 || mayBeCut)) size = std::min(size, reader.remaining());
        const size_t position = reader.position();
        const base::ByteSpan chunk = reader.take(size);
        if (size % 2 != 0 && reader.remaining() > 0) reader.take(1);
        if (tag == "fmt ") format = readWavFormat(chunk, sourceName);
        if (tag == "data") data = file.slice(position, size);
    }
    if (!format || !data) base::fail("{}: it has no '{}' chunk", sourceName, format ? "data" : "fmt ");
    return {std::string{sourceName},
            format->encoding,
            format->rate,
            format->channels,
            format->bits,
            format->blockSize,
            *data};
}

}  // namespace

assets::LoadedSound readWav(const base::Bytes& file, std::string_view sourceName) {
    return readWavChunks(file, sourceName, false);
}

assets::LoadedSound readCutWav(const base::Bytes& file, std::string_view sourceName) {
    return readWavChunks(file, sourceName, true);
}

std::vector<uint8_t> writeWav(const assets::Samples& samples) {
    const auto size = static_cast<uint32_t>(samples.values.bytes().size());
    const auto frameSize = static_cast<uint16_t>(2 * samples.channels);
    std::vector<uint8_t> file;
    base::appendBytes(file, base::asBytes("RIFF"));
    base::appendValue(file, size + 36);
    base::appendBytes(file, base::asBytes("WAVEfmt "));
    base::appendValue(file, uint32_t{sizeof(WavFormat)});
    base::appendValue(file, WavFormat{wavPcm, static_cast<uint16_t>(samples.channels), samples.rate,
                                      samples.rate * frameSize, frameSize, 16});
    base::appendBytes(file, base::asBytes("data"));
    base::appendValue(file, size);
    base::appendBytes(file, samples.values.bytes());
    return file;
}

assets::Samples decodeSamples(const assets::LoadedSound& sound) {
    // The linker leaves all zeros for a file that it did not find.
    if (sound.data.empty() && sound.encoding == 0) return {.rate = 44100, .channels = 1};
    if (sound.encoding == wavMp3) return decodeMp3(sound.data.bytes(), sound.name);
    const bool isFloat = sound.encoding == wavFloat && sound.bits == 32;
    const bool isAdpcm = sound.encoding == wavAdpcm;
    if (!isFloat && !isAdpcm && (sound.encoding != wavPcm || sound.bits == 0 || sound.bits > 32)) {
        base::fail("{}: encoding {} with {} bits is not supported; use PCM or MP3", sound.name,
                   sound.encoding, sound.bits);
    }
    if (sound.channels == 0 || sound.channels > maxSoundChannels || sound.rate == 0 ||
        sound.rate > maxSoundRate) {
        base::fail("{}: a sound cannot have {} channels at {} Hz", sound.name, sound.channels, sound.rate);
    }
    if (isAdpcm) return decodeAdpcm(sound);
    const size_t width = (sound.bits + 7) / 8;
    const size_t count = sound.data.size() / (width * sound.channels) * sound.channels;
    if (count * sizeof(int16_t) > maxSoundBytes)
        base::fail("{}: too long: over {} bytes", sound.name, maxSoundBytes);
    if (width == sizeof(int16_t)) return {sound.rate, sound.channels, sound.data.slice<int16_t>(0, count)};

    std::vector<int16_t> values(count);
    for (size_t index = 0; index < count; ++index)
        values[index] = toSample(&sound.data.bytes()[index * width], width, isFloat);
    return {sound.rate, sound.channels, base::Bulk{std::move(values)}};
}

assets::Samples readSoundFile(const base::Bytes& file, std::string_view sourceName) {
    if (base::asText(file.bytes()).starts_with("RIFF")) return decodeSamples(readWav(file, sourceName));
    return decodeMp3(file.bytes(), sourceName);
}

}  // namespace oiw::formats
