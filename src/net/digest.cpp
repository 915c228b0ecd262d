#include "net/digest.h"

#include "net/transport/sodium_library.h"

namespace oiw::net {
namespace {

class Digester {
public:
    Digester() {
        startSodium();
        crypto_generichash_init(&state_, nullptr, 0, sizeof(Digest));
    }

    void add(base::ByteSpan bytes) { crypto_generichash_update(&state_, bytes.data(), bytes.size()); }

    Digest finish() {
        Digest digest;
        crypto_generichash_final(&state_, digest.data(), digest.size());
        return digest;
    }

private:
    crypto_generichash_state state_{};
};

}  // namespace

Digest digestOf(std::initializer_list<base::ByteSpan> parts) {
    Digester digester;
    for (const base::ByteSpan part : parts) digester.add(part);
    return digester.finish();
}

Digest digestOfFile(const base::Path& file) {
    const base::File stream{base::openFile(file.string(), "rb")};
    if (!stream) base::fail("{}: cannot be opened", file.string());
    Digester digester;
    std::vector<uint8_t> buffer(size_t{1} << 16);
    while (const size_t count = std::fread(buffer.data(), 1, buffer.size(), stream.get()))
        digester.add({buffer.data(), count});
    if (std::ferror(stream.get()) != 0) base::fail("{}: cannot be read", file.string());
    return digester.finish();
}

Digest randomDigest() {
    startSodium();
    Digest digest;
    randombytes_buf(digest.data(), digest.size());
    return digest;
}

bool areSame(const Digest& a, const Digest& b) {
    return sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string toHex(base::ByteSpan bytes) {
    std::string text;
    for (const uint8_t byte : bytes) text += fmt::format("{:02x}", byte);
    return text;
}

}  // namespace oiw::net
