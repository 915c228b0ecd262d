// Each block starts with a predictor, a step and two samples for each channel, the later sample first. Then
// come codes of four bits, the high half of a byte first, with the channels taking turns.
#include "formats/sound/adpcm.h"

#include <algorithm>

#include "base/byte_reader.h"
#include "formats/sound/sound.h"

namespace oiw::formats {
namespace {

constexpr size_t adpcmHeaderSize = 7;  // for each channel

// Weights of the last two samples, and factors for the step by code. Both are in 256ths.
constexpr std::array<std::array<int, 2>, 7> adpcmPredictors{
    {{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}};
constexpr std::array adpcmStepFactors{230, 230, 230, 230, 307, 409, 512, 614,
                                      768, 614, 512, 409, 307, 230, 230, 230};

struct AdpcmChannel {
    std::array<int, 2> weights{};
    int step = 0;
    int16_t last = 0;
    int16_t beforeLast = 0;

    int16_t next(int code) {
        constexpr int largestStep = 1 << 20;  // far above a real one, and safe to multiply
        const int predicted = (last * weights[0] + beforeLast * weights[1]) >> 8;
        beforeLast = last;
        last =
            static_cast<int16_t>(std::clamp(predicted + (code < 8 ? code : code - 16) * step, -32768, 32767));
        step = std::clamp(step * adpcmStepFactors[code] >> 8, 16, largestStep);
        return last;
    }
};

void decodeAdpcmBlock(base::ByteReader block, std::span<AdpcmChannel> channels,
                      std::vector<int16_t>& values) {
    for (AdpcmChannel& channel : channels) {
        const auto predictor = block.read<uint8_t>();
        if (predictor >= adpcmPredictors.size())
            base::fail("{}: there is no ADPCM predictor {}", block.source(), predictor);
        channel.weights = adpcmPredictors[predictor];
    }
    for (AdpcmChannel& channel : channels) channel.step = block.read<int16_t>();
    for (AdpcmChannel& channel : channels) channel.last = block.read<int16_t>();
    for (AdpcmChannel& channel : channels) channel.beforeLast = block.read<int16_t>();
    for (const AdpcmChannel& channel : channels) values.push_back(channel.beforeLast);
    for (const AdpcmChannel& channel : channels) values.push_back(channel.last);
    for (const uint8_t codes : block.take(block.remaining())) {
        values.push_back(channels.front().next(codes >> 4));
        values.push_back(channels.back().next(codes & 0xF));
    }
}

}  // namespace

assets::Samples decodeAdpcm(const assets::LoadedSound& sound) {
    const size_t headerSize = adpcmHeaderSize * sound.channels;
    if (sound.channels == 0 || sound.channels > 2 || sound.blockSize < headerSize) {
        base::fail("{}: ADPCM cannot have {} channels in blocks of {} bytes", sound.name, sound.channels,
                   sound.blockSize);
    }
    const size_t mostValues = 2 * sound.data.size();
    if (mostValues * sizeof(int16_t) > maxSoundBytes)
        base::fail("{}: too long: over {} bytes", sound.name, maxSoundBytes);

    std::vector<AdpcmChannel> channels(sound.channels);
    std::vector<int16_t> values;
    values.reserve(mostValues);
    for (base::ByteSpan rest = sound.data.bytes(); rest.size() >= headerSize;) {
        const size_t size = std::min<size_t>(sound.blockSize, rest.size());
        decodeAdpcmBlock({rest.first(size), sound.name}, channels, values);
        rest = rest.subspan(size);
    }
    return {sound.rate, sound.channels, base::Bulk{std::move(values)}};
}

}  // namespace oiw::formats
