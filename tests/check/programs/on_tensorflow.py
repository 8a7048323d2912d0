import keras
import numpy as np
import tensorflow as tf
from outcomes import report, zerosize


class Centre(keras.layers.Layer):
    def build(self, shape):
        self.scale = self.add_weight(shape=[3], name="scale")
        self.average = self.add_weight(shape=[3], name="average", trainable=False)

    def call(self, x):
        self.average.assign(0.9 * self.average + 0.1 * tf.reduce_mean(x, 0))
        return x * self.scale


x = np.linspace(-1, 2, 15, dtype="float32").reshape(5, 3)
model = keras.Sequential([keras.layers.Dense(4), keras.layers.Dense(2)])
report(
    dynamic=lambda: zerosize.check(
        lambda x: tf.reduce_sum(model(x), 0) if x.shape[0] == 0 else tf.reduce_mean(model(x), 0),
        (tf.constant(x),),
        lengths=5,
        backend="tensorflow:graph+dynamic",
    ),
    sound=lambda: zerosize.check(model, (x,), lengths=[5]),
    state=lambda: zerosize.check(Centre(name="centre"), (tf.constant(x),), lengths=[5]),
    path=lambda: zerosize.check(
        lambda x: tf.reshape(model(x), [-1, 2]) if x.shape[0] else x,
        (tf.constant(x),),
        lengths=5,
        backend="tensorflow:graph",
    ),
)
