#include <mpg123.h>

#include "formats/sound/sound.h"

namespace oiw::formats {

namespace {

using Mp3Decoder = std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)>;

Mp3Decoder openMp3(base::ByteSpan file) {
    Mp3Decoder decoder{mpg123_new(nullptr, nullptr), mpg123_delete};
    if (!decoder) throw std::bad_alloc{};
    mpg123_param(decoder.get(), MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_SKIP_ID3V2, 0);
    mpg123_format_none(decoder.get());
    constexpr long anyRate = 0;
    mpg123_format2(decoder.get(), anyRate, MPG123_MONO | MPG123_STEREO, MPG123_ENC_SIGNED_16);
    if (mpg123_open_feed(decoder.get()) != MPG123_OK ||
        (!file.empty() && mpg123_feed(decoder.get(), file.data(), file.size()) != MPG123_OK)) {
        throw std::bad_alloc{};
    }
    return decoder;
}

}  // namespace

assets::Samples decodeMp3(base::ByteSpan file, std::string_view sourceName) {
    const Mp3Decoder decoder = openMp3(file);
    assets::Samples samples;
    std::vector<int16_t> values;
    std::array<int16_t, 8192> buffer{};
    int status = MPG123_OK;
    // An error after good frames is the end: files trail off in tags and pictures.
    while (status == MPG123_OK || status == MPG123_NEW_FORMAT) {
        size_t size = 0;
        status = mpg123_read(decoder.get(), buffer.data(), sizeof buffer, &size);
        values.insert(values.end(), buffer.data(), buffer.data() + size / sizeof(int16_t));
        if (values.size() * sizeof(int16_t) > maxSoundBytes)
            base::fail("{}: too long: over {} bytes", sourceName, maxSoundBytes);
        if (status != MPG123_NEW_FORMAT) continue;

        long rate = 0;
        int channels = 0;
        mpg123_getformat(decoder.get(), &rate, &channels, nullptr);
        const std::pair format{static_cast<uint32_t>(rate), static_cast<uint32_t>(channels)};
        if (!values.empty() && format != std::pair{samples.rate, samples.channels}) {
            base::fail("{}: its rate or channels change partway", sourceName);
        }
        std::tie(samples.rate, samples.channels) = format;
    }
    if (samples.channels == 0) base::fail("{}: neither a WAV nor an MP3 file", sourceName);
    samples.values = base::Bulk{std::move(values)};
    return samples;
}

}  // namespace oiw::formats
