#include "util/digest.h"

#include <endian.h>
#include <openssl/evp.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static const EVP_MD *sha256;

/* Given EVP_sha256(), OpenSSL 3 would look the algorithm up again for every digest. */
static void fetch_sha256(void) {
#if OPENSSL_VERSION_NUMBER >= 0x30000000L
    sha256 = EVP_MD_fetch(NULL, "SHA256", NULL);
#else
    sha256 = EVP_sha256();
#endif
}

Digest digest_of(const void *data, size_t size) {
    static pthread_once_t fetched = PTHREAD_ONCE_INIT;
    pthread_once(&fetched, fetch_sha256);
    unsigned char sum[EVP_MAX_MD_SIZE];
    if (sha256 == NULL || EVP_Digest(data, size, sum, NULL, sha256, NULL) != 1) {
        notice("OpenSSL cannot compute SHA-256; check its configuration file and OPENSSL_CONF");
        abort();
    }
    Digest digest = {{0}};
    for (size_t i = 0; i < sizeof digest.hex / 2; i++) {
        digest.hex[2 * i] = "0123456789abcdef"[sum[i] >> 4];
        digest.hex[2 * i + 1] = "0123456789abcdef"[sum[i] & 15];
    }
    return digest;
}

bool digest_equal(const Digest *a, const Digest *b) {
    return strcmp(a->hex, b->hex) == 0;
}

Hasher hasher_start(void) {
    return (Hasher){0};
}

void hasher_add(Hasher *hasher, const void *data, size_t size) {
    buf_add(&hasher->bytes, data, size);
}

void hasher_add_text(Hasher *hasher, const char *text) {
    hasher_add(hasher, text, strlen(text) + 1);
}

void hasher_add_int(Hasher *hasher, int64_t number) {
    uint64_t big_endian = htobe64((uint64_t)number);
    hasher_add(hasher, &big_endian, sizeof big_endian);
}

Digest hasher_finish(Hasher *hasher) {
    Digest digest = digest_of(buf_text(&hasher->bytes), hasher->bytes.size);
    buf_free(&hasher->bytes);
    return digest;
}
