#include "net/identity.h"

#include "base/encoding.h"
#include "base/log.h"
#include "base/text.h"
#include "net/digest.h"
#include "net/transport/sodium_library.h"

namespace oiw::net {
namespace {

// The file is one line: this word, and the seed in hex.
constexpr std::string_view keyFileTag = "openiw3-key-1";

Digest seedIn(const base::Path& file) {
    constexpr size_t largest = 4096;
    const std::string text = base::toUtf8(base::asText(base::readFile(file, largest).bytes()));
    const std::vector<std::string_view> words = base::words(text);
    Digest seed{};
    if (words.size() != 2 || words[0] != keyFileTag || words[1].size() != 2 * seed.size() ||
        sodium_hex2bin(seed.data(), seed.size(), words[1].data(), words[1].size(), nullptr, nullptr,
                       nullptr) != 0)
        base::fail("{}: it holds no key. Put its backup there, or delete it to get a new identity",
                   file.string());
    return seed;
}

}  // namespace

std::string Identity::guid() const {
    const Digest digest = digestOf({key});
    return toHex(base::ByteSpan{digest}.first(16));
}

bool Identity::hasSigned(base::ByteSpan message, const Signature& signature) const {
    return crypto_sign_verify_detached(signature.data(), message.data(), message.size(), key.data()) == 0;
}

KeyPair::KeyPair() {
    startSodium();
    crypto_sign_keypair(identity_.key.data(), secret_.data());
}

KeyPair KeyPair::kept(const base::Path& file) {
    namespace fs = std::filesystem;
    KeyPair pair;
    std::error_code error;
    if (fs::exists(file, error)) {
        crypto_sign_seed_keypair(pair.identity_.key.data(), pair.secret_.data(), seedIn(file).data());
        return pair;
    }
    Digest seed;
    crypto_sign_ed25519_sk_to_seed(seed.data(), pair.secret_.data());
    try {
        base::writeFile(file, base::asBytes(fmt::format("{} {}\n", keyFileTag, toHex(seed))));
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, error);
    } catch (const base::Error& failure) {
        base::logWarning("{}; this identity will last for this run only", failure.what());
    }
    return pair;
}

Signature KeyPair::sign(base::ByteSpan message) const {
    Signature signature;
    crypto_sign_detached(signature.data(), nullptr, message.data(), message.size(), secret_.data());
    return signature;
}

}  // namespace oiw::net
